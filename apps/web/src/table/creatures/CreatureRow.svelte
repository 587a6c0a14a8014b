<script lang="ts">
  import { type CreatureView, isHero, isMember, isOfParty } from '@dodeca/protocol';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import PhaseChip from '../../ui/PhaseChip.svelte';
  import { sideNote } from '../../ui/art.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { describePlan } from '../planning/describe.ts';
  import CreatureMenu from './CreatureMenu.svelte';
  import Effects from './Effects.svelte';
  import HealthBar from './HealthBar.svelte';
  import HideButton from './HideButton.svelte';

  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();
  const panels = usePanels();
  const selection = useSelection();

  const combatant = $derived(top.fight?.combatants[creature.id]);
  const plan = $derived(creature.footing === 'standing' ? combatant?.plan : null);
  const phase = $derived(top.phase(plan?.phase ?? null));
  const notes = $derived(
    [
      creature.trueName && `really ${creature.trueName}`,
      sideNote(creature),
      isMember(creature) &&
        (top.table.creatures[creature.follows ?? '']?.name ?? top.playerOf(creature) ?? 'GM'),
      creature.hidden && 'hidden',
      creature.benched === 'arriving' && 'arriving',
      top.fight && !combatant && !top.away.includes(creature) && 'not fighting',
    ].filter(Boolean),
  );
</script>

<li class={{ selected: selection.has(creature.id) }} aria-label={creature.name}>
  {#if top.gm ? !top.allHeroes.includes(creature) : !isHero(creature) && top.isMine(creature)}
    <label>
      <input
        type="checkbox"
        aria-label="Select {creature.name}"
        checked={selection.has(creature.id)}
        onchange={() => selection.toggle(creature.id)}
      />
    </label>
  {/if}
  <button class="who" disabled={!creature.sheet} onclick={() => panels.read(creature.id)}>
    <Avatar
      who={creature}
      size={36}
      faded={creature.footing !== 'standing'}
      hidden={creature.hidden}
    />
    <span class="lines">
      <span class="title">
        <span class="display clipped">{creature.name}</span>
        <small class="quiet clipped">{notes.join(' · ')}</small>
      </span>
      {#if !isOfParty(creature) || (creature.health.points ?? creature.health.bars)}<HealthBar
          {creature}
        />{/if}
      <Effects effects={creature.effects} />
      {#if plan}
        <span class="plan">
          {#if phase}<PhaseChip text={phase.mark} past={combatant?.acted} />{/if}
          <small class="quiet clipped">{describePlan(top, plan)}</small>
        </span>
      {/if}
    </span>
  </button>
  {#if top.gm}
    <HideButton creatures={[creature]} />
    <CreatureMenu creatures={[creature]} />
  {/if}
</li>

<style>
  li {
    /* A dungeon can hold hundreds. */
    content-visibility: auto;
    contain-intrinsic-size: auto 52px;
    display: flex;
    align-items: center;
    padding-right: var(--space-1);
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  .selected {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  label {
    flex: none;
    display: grid;
    place-items: center;
    align-self: stretch;
    width: var(--touch);
    cursor: pointer;
  }

  input {
    width: 18px;
    height: 18px;
    accent-color: var(--gold);
  }

  .who {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 10px;
    min-width: 0;
    padding: var(--space-2) var(--space-2) var(--space-2) 10px;
    border-radius: inherit;
  }

  label + .who {
    padding-left: 0;
  }

  .who:disabled {
    cursor: default;
  }

  .lines {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  /* Notes that do not fit beside the name go under it. */
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-2);
  }

  .display {
    font-size: var(--text-base);
  }

  .plan {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  small {
    font-size: var(--text-xs);
  }
</style>
