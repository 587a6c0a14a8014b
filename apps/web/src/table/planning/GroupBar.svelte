<!-- What can be done with the selected creatures, or with the group that has yet to act. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import Tag from '@lucide/svelte/icons/tag';
  import X from '@lucide/svelte/icons/x';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Later from '../../ui/Later.svelte';
  import { sideNote } from '../../ui/art.ts';
  import CreatureMenu from '../creatures/CreatureMenu.svelte';
  import HideButton from '../creatures/HideButton.svelte';
  import HurtButton from '../creatures/HurtButton.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useChoices } from './choices.ts';
  import { describePlan } from './describe.ts';
  import OrderBar from './OrderBar.svelte';

  const top = useTabletop();
  const [selection, panels] = [useSelection(), usePanels()];
  const { monsters: choice, hero } = useChoices();

  const shown = $derived(selection.creatures.length > 0 ? selection.creatures : choice.group);
  const title = $derived.by(() => {
    if (shown.length === 1) return shown[0]?.name;
    const isAll = (some: CreatureView[]): boolean => shown.every((each) => some.includes(each));
    const { foes: monsters, allies, neutrals, followers } = top;
    const kinds = Object.entries({ monsters, allies, neutrals, followers });
    return `${shown.length} ${kinds.find(([, some]) => isAll(some))?.[0] ?? 'creatures'}`;
  });
  const note = $derived.by(() => {
    if (shown.every(({ apart }) => apart)) return 'with another group';
    if (choice.group.length === 0) return shown.length === 1 ? shown[0]?.health.word : 'selected';
    if (choice.group.length < shown.length) return `${choice.group.length} can take an order`;
    if (choice.unordered > 0) return 'awaiting orders';
    const plans = shown.flatMap(({ id }) => top.fight?.combatants[id]?.plan ?? []);
    const [order, another] = new Set(plans.map((plan) => describePlan(top, plan)));
    return another ? 'ordered, yet to act' : order;
  });
  const side = $derived(shown[0] && shown.length === 1 ? sideNote(shown[0]) : '');
  const planner = $derived(
    selection.creatures.length === 1 &&
      top.heroes.find(({ id }) => id === selection.ids[0] && top.canPlan(id)),
  );
</script>

{#if shown.length > 0}
  <section
    class={[
      'floating',
      {
        full: selection.creatures.length > 0 && choice.group.length > 0,
        wide: choice.option?.cost ?? choice.option?.most,
      },
    ]}
    aria-label="Orders"
  >
    <div class="who">
      <span class="faces">
        {#each shown.slice(0, 3) as creature (creature.id)}
          <Avatar who={creature} size={36} hidden={creature.hidden} />
        {/each}
      </span>
      <div>
        <h2 class="clipped">{title}</h2>
        <small class="quiet clipped">{[side, note].filter(Boolean).join(', ')}</small>
        {#if choice.hindrance}<small class="hindrance clipped">{choice.hindrance}</small>{/if}
      </div>
    </div>
    {#if choice.group.length > 0}<OrderBar />{/if}
    {#if shown[0]?.apart}<Later
        load={() => import('../groups/TurnTo.svelte')}
        props={{ creature: shown[0] }}
        quiet
      />{/if}
    {#if planner}
      <button class="button" onclick={() => hero.reopen(planner.id)}>
        Plan for {planner.name}
      </button>
    {/if}
    {#if selection.creatures.length > 0}
      <span class="tools">
        {#if top.gm}
          <HurtButton creatures={selection.creatures} />
          <button
            class="button bare named"
            aria-keyshortcuts="k"
            onclick={() => panels.rule('Condition', selection.ids)}
          >
            <Tag size={18} />Condition
          </button>
          <HideButton creatures={selection.creatures} named />
          <CreatureMenu creatures={selection.creatures} named />
        {/if}
        <button class="button bare square" aria-label="Deselect" onclick={() => selection.clear()}>
          <X size={18} />
        </button>
      </span>
    {/if}
  </section>
{/if}

<style>
  section,
  .who,
  .faces,
  .tools {
    display: flex;
    align-items: center;
  }

  section {
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    padding: 6px 10px;
    border-radius: var(--radius-lg);
    pointer-events: auto;
  }

  .who {
    gap: 10px;
    max-width: 240px;
    padding-right: var(--space-3);
    border-right: 1px solid var(--line);
  }

  .who div {
    min-width: 0;
  }

  .faces > :global(* + *) {
    margin-left: -16px;
  }

  h2 {
    padding-block: 1px;
    font-size: var(--text-lg);
  }

  .hindrance {
    color: var(--warn);
  }

  small {
    display: block;
    font-size: var(--text-xs);
  }

  @media (max-width: 1199px) {
    .faces {
      display: none;
    }
  }

  /* The names give way before an ability's controls wrap. */
  @media (min-width: 1200px) {
    .wide .who {
      flex: 1 1 100px;
      min-width: 0;
    }
  }

  /* Orders and the selection's tools still make one row on a laptop. */
  @media (max-width: 1499px) {
    .full .faces,
    .wide .faces {
      display: none;
    }

    .full .who {
      max-width: 124px;
      padding-right: var(--space-2);
    }

    .full > :global(.button),
    .wide > :global(.button) {
      gap: 6px;
      padding-inline: var(--space-2);
    }
  }
</style>
