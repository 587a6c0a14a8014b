<!-- The likely targets first, and the rest behind one tile. -->
<script lang="ts">
  import { cellsBetween, lengthInWords } from '@dodeca/maps';
  import {
    type ActionOption,
    type CreatureId,
    type CreatureView,
    isNeutral,
    isOnSameSide,
    opposes,
  } from '@dodeca/protocol';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import TargetTile from './TargetTile.svelte';
  import { sideOfTarget } from './describe.ts';

  interface Props {
    actor: CreatureView;
    option: ActionOption;
    chosen: CreatureId[];
    onpick: (id: CreatureId) => void;
  }

  const { actor, option, chosen, onpick }: Props = $props();
  const top = useTabletop();

  let showingAll = $state(false);

  const isLikely = (target: CreatureView): boolean =>
    chosen.includes(target.id) ||
    (option.friendly
      ? isOnSameSide(target, actor)
      : opposes(target, actor) && target.footing === 'standing');
  const targets = $derived(top.targetsFor(actor.id, option));
  const likely = $derived(targets.filter(isLikely));
  const others = $derived(targets.filter((target) => !isLikely(target)));

  const rest = $derived(others.some(isNeutral) ? 'Neutrals and others' : 'Allies and fallen');

  function detail(target: CreatureView): string {
    const { id, health, effects } = target;
    const { [actor.id]: from, [id]: to } = top.table.tokens;
    const { points, word } = health;
    const state = [
      sideOfTarget(target, !option.friendly),
      points && option.friendly ? `${points.now}/${points.most} HP` : word,
      ...effects.map(({ name }) => name.toLowerCase()),
    ]
      .filter(Boolean)
      .join(', ');
    const layout = top.table.scene?.layout;
    if (id === actor.id || !from || !to || !layout) return state;
    return `${state}, ${lengthInWords(layout, cellsBetween(layout, from, to))}`;
  }
</script>

<div role="group" aria-label="Target">
  {#each showingAll ? [...likely, ...others] : likely as target, place (target.id)}
    <TargetTile
      creature={target}
      label={target.name}
      {place}
      detail={detail(target)}
      chosen={chosen.includes(target.id)}
      onclick={() => onpick(target.id)}
    />
  {/each}
  {#if !showingAll && others.length > 0}
    <button class="choice quiet" onclick={() => (showingAll = true)}>
      {option.friendly ? 'Someone else' : rest}
      <ChevronDown size={16} />
    </button>
  {/if}
</div>
{#if likely.length === 0}<p class="quiet">No foe is standing in sight.</p>{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 52px;
    font-size: var(--text-sm);
    font-weight: 700;
  }

  @container planner (max-width: 371px) {
    div {
      gap: var(--space-1) 6px;
    }

    button {
      min-height: var(--touch);
    }
  }
</style>
