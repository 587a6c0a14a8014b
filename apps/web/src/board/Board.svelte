<!-- Turns the table's view into tokens and arrows. -->
<script lang="ts">
  import Later from '../ui/Later.svelte';
  import type { CreatureId } from '@dodeca/protocol';
  import type { Inset } from '../map/camera.ts';
  import { useChoices } from '../planning/choices.ts';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import { arrowsOf } from './arrows.ts';
  import LiveMap from './LiveMap.svelte';
  import { Motion } from './motion.svelte.ts';
  import { pick } from './pick.ts';

  const { inset, zoomBar = false }: { inset: Inset; zoomBar?: boolean } = $props();
  const top = useTabletop();
  const choices = useChoices();
  const motion = new Motion(top);

  const targeted = $derived([
    ...(choices.hero.open ? choices.hero.targets : []),
    choices.monsters.target,
  ]);
  const figures = $derived(
    top.everyone.map((creature) => {
      const hiddenAt = top.session.seen.seat?.controls[creature.id]?.hiddenAt;
      const shown = motion.held.get(creature.id) ?? creature;
      return {
        creature: hiddenAt ? { ...shown, hidden: true } : shown,
        place: top.table.tokens[creature.id] ?? hiddenAt,
        movable: top.session.runs(creature.id),
        selected: top.selection.includes(creature.id),
        acting: top.fight?.acting?.creature === creature.id,
        targeted: targeted.includes(creature),
      };
    }),
  );
  const pieces = $derived(
    figures.flatMap(({ place, ...figure }) => {
      const drag = motion.drags.get(figure.creature.id);
      const at = place && (motion.moves.get(figure.creature.id) ?? drag ?? place);
      return at ? { ...figure, at, dragged: at === drag } : [];
    }),
  );

  const shared = $derived({
    inset,
    arrows: arrowsOf(top, choices),

    onpick: (id: CreatureId | null, adding: boolean) => pick(top, choices, id, adding),
    onopen: (id: CreatureId) => {
      if (top.table.creatures[id]?.sheet) top.reading = id;
    },
  });
</script>

{#if top.table.scene}
  <LiveMap scene={top.table.scene} {pieces} {motion} {zoomBar} {...shared} />
{:else}
  <Later
    load={() => import('./Lineup.svelte')}
    props={{ pieces: figures, blows: motion.blows, ...shared }}
    quiet
  />
{/if}
