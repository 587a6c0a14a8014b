<!-- Fits the grid to a picture, by its numbers or by a drag over the printed cells. -->
<script lang="ts">
  import { boxAround, boxOf, fittedBy, MAP_LIMITS, type Box } from '@dodeca/maps';
  import type { SceneView } from '@dodeca/protocol';
  import { useMapDesk } from '../board/map-desk.svelte.ts';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Bar from './Bar.svelte';
  import { boxMark } from './snap.ts';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  let cells = $state(3);

  const { picture } = $derived(scene.layout);
  const [columns, rows] = $derived(
    picture ? [picture.box.right - picture.box.left, picture.box.bottom - picture.box.top] : [1, 1],
  );

  const fit = (box: Box): void => void top.send({ type: 'fit-picture', scene: scene.id, box });

  /** The columns come first, and give square cells; the rows can then stretch them. */
  function count(field: HTMLInputElement, what: 'columns' | 'rows'): void {
    const number = field.valueAsNumber;
    if (!picture || !field.reportValidity()) return;
    fit(
      boxOf(
        what === 'rows'
          ? { width: columns, height: number }
          : { width: number, height: Math.max(1, (number * picture.height) / picture.width) },
      ),
    );
  }

  desk.hold(() => ({
    builds: true,
    preview: ({ from, to, isTap }) => (isTap ? [] : [boxMark(boxAround([from, to]))]),
    finish({ from, to, isTap }) {
      if (picture && !isTap && cells >= 1) fit(fittedBy(picture, boxAround([from, to]), cells));
    },
  }));
</script>

{#snippet counter(label: string, what: 'columns' | 'rows', value: number)}
  <label>
    {label}
    <input
      class="field"
      type="number"
      required
      min="1"
      max={MAP_LIMITS.side}
      step="any"
      value={Number(value.toFixed(2))}
      onchange={(event) => count(event.currentTarget, what)}
    />
  </label>
{/snippet}

<Bar
  label="Fit the grid"
  hint="Type the columns and rows, or drag a box over {cells} × {cells} of the picture’s own cells. A cell is now {(
    (picture?.width ?? 0) / columns
  ).toFixed(2)} pixels."
>
  {@render counter('Columns', 'columns', columns)}
  {@render counter('Rows', 'rows', rows)}
  <label>Drag over <input class="field" type="number" min="1" max="50" bind:value={cells} /></label>
  <button class="button main" onclick={() => (desk.mode = 'select')}>Done</button>
</Bar>
