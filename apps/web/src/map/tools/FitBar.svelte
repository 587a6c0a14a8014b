<!-- Fits the grid to a picture, by its numbers or by a drag over the printed cells. -->
<script lang="ts">
  import { boxAround, boxOf, countedAs, fittedBy, hasWalls, MAP_LIMITS } from '@dodeca/maps';
  import type { SceneView } from '@dodeca/protocol';
  import { amending } from '../../shell/connection/amend.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import InPlace from '../../ui/InPlace.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import { useMapDesk } from '../board/map-desk.svelte.ts';
  import Bar from './Bar.svelte';
  import { boxMark } from './snap.ts';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  const span = useDraft('fit-span', () => 3);
  const cells = $derived(span.value);
  let alone = $state(false);

  const { picture } = $derived(scene.layout);
  const [columns, rows] = $derived(
    picture ? [picture.box.right - picture.box.left, picture.box.bottom - picture.box.top] : [1, 1],
  );

  const fit = amending(
    () => picture?.box ?? boxOf(scene.layout),
    (box) => top.send({ type: 'fit-picture', scene: scene.id, box, alone }),
  );

  async function count(what: 'columns' | 'rows', text: string): Promise<boolean> {
    const number = Number(text.replace(',', '.'));
    if (picture && number >= 1 && number <= MAP_LIMITS.side)
      return (await fit((box) => countedAs({ ...picture, box }, what, number))).ok;
    notices.show({ text: `A side is from 1 to ${MAP_LIMITS.side} cells.`, tone: 'warning' });
    return false;
  }

  desk.hold(() => ({
    builds: true,
    preview: ({ from, to, isTap }) => (isTap ? [] : [boxMark(boxAround([from, to]))]),
    finish({ from, to, isTap }) {
      if (picture && !isTap && cells >= 1)
        void fit(() => fittedBy(picture, boxAround([from, to]), cells));
    },
  }));
</script>

{#snippet counter(label: string, what: 'columns' | 'rows', value: number)}
  <label>
    {label}
    <InPlace
      required
      name="fit-{what}:{scene.id}"
      {label}
      inputmode="decimal"
      value={String(Number(value.toFixed(2)))}
      save={(text: string) => count(what, text)}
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
  <label>
    Drag over <input class="field" type="number" min="1" max="50" bind:value={span.value} />
  </label>
  {#if hasWalls(scene.layout)}
    <label><input type="checkbox" bind:checked={alone} /> Leave the walls where they are</label>
  {/if}
  <button class="button main" onclick={() => (desk.mode = 'select')}>Done</button>
</Bar>

<style>
  label {
    gap: var(--space-1);
    --number-width: 84px;
  }
  label :global(input.field:not([type])) {
    width: 100%;
    margin: 0;
  }
</style>
