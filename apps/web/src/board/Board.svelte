<!-- Turns the table's view into tokens and arrows, and gestures on them into commands. -->
<script lang="ts">
  import type { Point } from '@dodeca/maps';
  import type { CreatureId } from '@dodeca/protocol';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Inset } from '../map/camera.ts';
  import MapView from '../map/MapView.svelte';
  import { useChoices } from '../planning/choices.ts';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import { arrowsOf } from './arrows.ts';
  import Lineup from './Lineup.svelte';
  import { Motion } from './motion.svelte.ts';
  import { pick } from './pick.ts';

  const { inset, zoomBar = false }: { inset: Inset; zoomBar?: boolean } = $props();
  const top = useTabletop();
  const choices = useChoices();
  const motion = new Motion(top);

  let map = $state<{ zoomBy(factor: number): void; frame(): void }>();
  let zoom = $state(1);

  const targeted = $derived([
    ...(choices.hero.open ? choices.hero.targets : []),
    choices.monsters.target,
  ]);
  const figures = $derived(
    top.everyone.map((creature) => {
      const hiddenAt = top.seat?.controls[creature.id]?.hiddenAt;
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
    blows: motion.blows,
    onpick: (id: CreatureId | null, adding: boolean) => pick(top, choices, id, adding),
    onopen: (id: CreatureId) => {
      if (top.table.creatures[id]?.sheet) top.reading = id;
    },
  });
</script>

{#if top.table.scene}
  <MapView
    bind:this={map}
    bind:zoom
    layout={top.table.scene.layout}
    {pieces}
    {...shared}
    ondrag={(id: CreatureId, at: Point | null) => motion.drag(id, at)}
    onmove={(id: CreatureId, to: Point) => void motion.move(id, to)}
  />
  {#if zoomBar}
    <div class="floating" role="group" aria-label="Zoom">
      <button
        class="button bare square"
        aria-label="Zoom out"
        onclick={() => map?.zoomBy(1 / 1.25)}
      >
        <Minus size={16} />
      </button>
      <button class="quiet" title="Show the whole map" onclick={() => map?.frame()}>
        {Math.round(zoom * 100)}%
      </button>
      <button class="button bare square" aria-label="Zoom in" onclick={() => map?.zoomBy(1.25)}>
        <Plus size={16} />
      </button>
    </div>
  {/if}
{:else}
  <Lineup pieces={figures} {...shared} />
{/if}

<style>
  div {
    position: absolute;
    bottom: var(--space-4);
    left: var(--space-4);
    display: flex;
    border-radius: var(--radius-lg);
  }

  .quiet {
    width: 38px;
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
