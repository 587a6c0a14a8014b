<script lang="ts">
  import {
    AREA_SHAPES,
    cellCentre,
    lengthInWords,
    middleOf,
    offset,
    type Point,
  } from '@dodeca/maps';
  import { counted, type SceneView } from '@dodeca/protocol';
  import Circle from '@lucide/svelte/icons/circle';
  import Cone from '@lucide/svelte/icons/cone';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Slash from '@lucide/svelte/icons/slash';
  import { untrack } from 'svelte';
  import { OFF_THE_MAP, STEPS } from '../../map/board/keys.ts';
  import { type Laying, useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import ToolButton from '../../map/board/ToolButton.svelte';
  import { areaMark } from '../../map/drawing/marks/area.ts';
  import type { Mark } from '../../map/drawing/marks/marks.ts';
  import { useSelection } from '../../map/selection.svelte.ts';
  import Bar from '../../map/tools/Bar.svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { type Binding, bindKeys } from '../../ui/keys.svelte.ts';
  import { AreaChoice } from './area-choice.svelte.ts';
  import Caught from './Caught.svelte';
  import { shareArea } from './share-area.svelte.ts';

  const props: { scene: SceneView; laying: Laying | null } = $props();
  const [top, desk, selection] = [useTabletop(), useMapDesk(), useSelection()];
  const { laying, scene } = untrack(() => ({ ...props }));

  const SHAPES = {
    circle: { name: 'Circle', icon: Circle },
    cone: { name: 'Cone', icon: Cone },
    line: { name: 'Line', icon: Slash },
  };

  const view = desk.map?.inView();
  const middle: Point = view ? middleOf(view) : scene.layout.starts.party;
  const choice = new AreaChoice(top, () => props.scene, laying, middle);

  desk.hold(() => ({
    follow: (stroke) => stroke && choice.follow(stroke),
    finish: (stroke) => choice.follow(stroke),
  }));
  bindKeys(
    () =>
      STEPS.map(([key, by]): Binding => ({
        keys: [key, `Shift+${key}`],
        act({ shiftKey }) {
          const cell = choice.nudge(by, shiftKey);
          desk.map?.reveal(cell);
        },
      })),
    OFF_THE_MAP,
  );

  // A click on the map takes the focus off the bar. Any other button keeps its own Enter.
  bindKeys(
    () => (choice.picked.length > 0 ? [{ keys: ['Enter'], act: take }] : []),
    `${OFF_THE_MAP}, button, a`,
  );

  // An area that starts at a hidden creature would show where that is.
  const isSecret = $derived.by(() => {
    const id = laying?.actor ?? '';
    return Boolean(top.table.creatures[id]?.hidden) || Boolean(top.seat?.controls[id]?.hiddenAt);
  });
  shareArea(top, scene.id, () => (choice.isMoved && !isSecret ? choice.area : null));

  $effect(() => {
    const rings = choice.picked.flatMap(({ id, size }): Mark[] => {
      const at = top.table.tokens[id];
      const points = at && [cellCentre(at), offset(cellCentre(at), [size / 2 + 0.05, 0])];
      return points ? [{ form: 'ring', points, ink: 'red' }] : [];
    });
    desk.marks = [areaMark(props.scene.layout, choice.area), ...rings];
    return () => (desk.marks = []);
  });

  const hint = $derived.by(() => {
    if (choice.shape === 'circle')
      return `Tap or use the arrows to move it${choice.isGiven ? '' : ', or drag from its middle'}.`;
    return choice.isLoose
      ? 'Drag from its start to its end. A tap or the arrows aim it, and with Shift they move it.'
      : 'Tap, drag or use the arrows to aim it.';
  });

  async function take(): Promise<void> {
    const ids = choice.picked.map(({ id }) => id);
    if (!laying) selection.ids = ids;
    else if ((await laying.take(ids, choice.area)) === false) return;
    desk.mode = 'select';
  }
</script>

<Bar label="Area" {hint}>
  <button
    class="button main"
    disabled={choice.picked.length === 0}
    onclick={take}
    {@attach (button: HTMLElement) => button.focus()}
  >
    {laying?.confirm ?? 'Select'}: {counted(choice.picked.length, 'creature')}
  </button>
  <button class="button bare" onclick={() => (desk.mode = 'select')}>Cancel</button>
  {#if !choice.isGiven}
    {#each AREA_SHAPES as shape (shape)}
      <ToolButton
        {...SHAPES[shape]}
        on={choice.shape === shape}
        choose={() => (choice.shape = shape)}
      />
    {/each}
    <ToolButton name="Smaller" icon={Minus} choose={() => choice.resize(choice.size - 1)} />
    <ToolButton name="Larger" icon={Plus} choose={() => choice.resize(choice.size + 1)} />
  {/if}
  <b>{SHAPES[choice.shape].name} of {lengthInWords(props.scene.layout, choice.size)}</b>
</Bar>
<Caught {choice} />

<style>
  b {
    flex: none;
    padding-inline: var(--space-2);
  }
</style>
