<!-- Turns the table's view into tokens and arrows. -->
<script lang="ts">
  import type { CreatureId } from '@dodeca/protocol';
  import { landFor } from '../../map/board/land.svelte.ts';
  import LiveMap from '../../map/board/LiveMap.svelte';
  import { Motion } from '../../map/board/motion.svelte.ts';
  import type { Inset } from '../../map/drawing/camera.ts';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { actingIn } from '../../shell/connection/acting.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import { toolItems } from '../creatures/tool-items.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useChoices } from '../planning/choices.ts';
  import { arrowsOf } from './arrows.ts';
  import { pick } from './pick.ts';

  const { inset, zoomAt = null }: { inset: Inset; zoomAt?: number | null } = $props();
  const top = useTabletop();
  const panels = usePanels();
  const selection = useSelection();
  const choices = useChoices();
  const motion = new Motion(top);

  const targeted = $derived([
    ...(choices.hero.open ? choices.hero.targets : []),
    ...choices.monsters.chosen,
  ]);
  /** Of monsters that share a turn, the fallen take no part in it. */
  const acting = $derived(
    top
      .creatures(actingIn(top.fight))
      .filter(({ footing }, _, all) => footing === 'standing' || all.length === 1),
  );
  const figures = $derived(
    top.everyone.map((creature) => {
      const hiddenAt = top.session.seen.seat?.controls[creature.id]?.hiddenAt;
      const shown = motion.held.get(creature.id) ?? creature;
      return {
        creature: hiddenAt ? { ...shown, hidden: true } : shown,
        place: top.table.tokens[creature.id] ?? hiddenAt,
        movable: top.gm !== null || top.session.runs(creature.id),
        selected: selection.has(creature.id),
        acting: acting.includes(creature),
        targeted: targeted.includes(creature),
      };
    }),
  );
  const tokens = $derived(
    figures.flatMap(({ place, ...figure }) => {
      const drag = motion.drags.get(figure.creature.id);
      const at = place && (motion.moves.get(figure.creature.id) ?? drag ?? place);
      return at ? { ...figure, at, dragged: at === drag } : [];
    }),
  );
  const pieces = $derived.by(() => {
    const layout = top.table.scene?.layout;
    return (layout?.region && landFor(layout)?.withMarkers(tokens, top.table)) ?? tokens;
  });

  const shared = $derived({
    inset,
    arrows: arrowsOf(top, choices),

    onpick: (id: CreatureId | null, adding: boolean) =>
      pick(top, selection, choices, id, adding, (creature) =>
        toolItems(top, panels, creature)[0]?.choose(),
      ),
    onopen: (id: CreatureId) => {
      if (top.table.creatures[id]?.sheet) panels.read(id);
    },
  });
</script>

{#if top.table.scene}
  {const scene = $derived(top.table.scene)}
  <LiveMap {scene} {pieces} {motion} {zoomAt} {...shared}>
    {#snippet pins(how: { arrivals: boolean; terse: boolean })}
      {#if top.gm}
        <Later load={() => import('./GmPins.svelte')} props={{ scene, ...how }} quiet />
      {:else if scene.exits}
        <Later
          load={() => import('../dungeon/ExitPins.svelte')}
          props={{ scene, terse: how.terse }}
          quiet
        />
      {/if}
    {/snippet}
    {#snippet menu(asked)}
      <Later load={() => import('./MapMenu.svelte')} props={{ scene, ...asked }} quiet />
    {/snippet}
  </LiveMap>
{:else}
  <Later
    load={() => import('./Lineup.svelte')}
    props={{
      pieces: figures.filter(({ creature }) => !creature.apart && !creature.benched),
      blows: motion.blows,
      ...shared,
    }}
    quiet
  />
{/if}
