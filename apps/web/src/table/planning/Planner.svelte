<script lang="ts">
  import type { LaidArea } from '@dodeca/maps';
  import { type ActionOption, type CreatureView, LIMITS } from '@dodeca/protocol';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { preference, rememberPreference } from '../../shell/preferences.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { bringIntoView } from '../../ui/bring-into-view.ts';
  import Kept from '../../ui/Kept.svelte';
  import Later from '../../ui/Later.svelte';
  import Explained from '../glossary/Explained.svelte';
  import { takeFocus } from '../help/take-focus.ts';
  import { useChoices } from './choices.ts';
  import Deeds from './Deeds.svelte';
  import { familiesOf } from './families.ts';
  import Habits from './Habits.svelte';
  import HeroTabs from './HeroTabs.svelte';
  import OptionChip from './OptionChip.svelte';
  import OptionTile from './OptionTile.svelte';
  import PlanFooter from './PlanFooter.svelte';
  import TargetList from './TargetList.svelte';
  import Ways from './Ways.svelte';

  /** Folded, it is aimed on the map, and leaves its height to the log. */
  const { hero, foldable }: { hero: CreatureView; foldable: boolean } = $props();
  const top = useTabletop();
  const { hero: choice } = useChoices();

  /** Any more would push the targets off a phone's screen. */
  const TILES = 4;

  const families = $derived(familiesOf(choice.options.filter(({ phase }) => phase !== null)));
  const rest = $derived(families.slice(TILES));
  const family = $derived(
    families.find(({ ways }) => ways.some(({ id }) => id === choice.option?.id)),
  );

  let picked = $state(false);
  let wantsFolded = $state(preference('planner') === 'folded');
  const folded = $derived(
    foldable && wantsFolded && top.table.scene !== null && choice.option?.takes !== 'words',
  );

  function fold(): void {
    wantsFolded = !wantsFolded;
    rememberPreference('planner', wantsFolded ? 'folded' : 'open');
  }

  function use(option: ActionOption): void {
    picked = true;
    choice.use(option);
  }

  function take(targets: string[], area: LaidArea): void {
    choice.change({ targets, area });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (choice.isComplete) void choice.confirm();
  }
</script>

<section aria-label="Plan for {hero.name}" tabindex="-1" aria-keyshortcuts="a" {@attach takeFocus}>
  <div class={['scroll', { folded }]}>
    <HeroTabs />
    <header>
      <Avatar who={hero} />
      <h2 class="clipped">{top.gm ? 'Plan for' : 'Your move,'} {hero.name}</h2>
      {#if hero.health.points}
        <span class="quiet">
          <b>{hero.health.points.now}/{hero.health.points.most}</b>
          <Explained text="HP" />
        </span>
      {/if}
      {#if foldable && top.table.scene}
        <button
          class="button bare square fold"
          aria-label="Fold the choices"
          title="Fold the choices"
          aria-pressed={wantsFolded}
          onclick={fold}
        >
          {#if wantsFolded}<ChevronDown size={18} />{:else}<ChevronUp size={18} />{/if}
        </button>
      {/if}
    </header>

    <Deeds creature={hero} />
    <div class="grid" role="group" aria-label="Action">
      {#each families.slice(0, TILES) as each (each.id)}
        {const option = $derived((each === family ? choice.option : null) ?? each.usual)}
        <OptionTile
          {option}
          name={each.name}
          chosen={each === family}
          onclick={() => use(option)}
        />
      {/each}
      {#if rest.length > 0}
        <div class="chips">
          {#each rest as each (each.id)}
            <OptionChip
              option={each.usual}
              name={each.name}
              chosen={each === family}
              onclick={() => use(each.usual)}
            />
          {/each}
        </div>
      {/if}
    </div>
    {#key family?.id}
      <div class="details" {@attach picked && bringIntoView}>
        {#if family && choice.option && (rest.includes(family) || family.ways.length > TILES)}
          <p class="quiet">
            <Explained text={choice.option.barred ?? top.toScale(choice.option.summary)} />.
          </p>
        {/if}
        {#if family && choice.option}
          <Ways
            {family}
            chosen={choice.option.id}
            onpick={(way: ActionOption) => choice.use(way)}
          />
        {/if}

        {#if choice.option?.takes === 'target'}
          <header>
            <h2>{choice.option.friendly ? 'For whom?' : 'At whom?'}</h2>
            {#if choice.option.most}
              <span class="quiet">
                {choice.targets.length} of up to {choice.option.most} targets
              </span>
            {:else if top.table.scene}
              <span class="quiet">Here or on the map</span>
            {/if}
          </header>
          {#if choice.option.most ?? choice.option.area}
            <Later
              load={() => import('../areas/LayArea.svelte')}
              props={{ actor: hero.id, option: choice.option, confirm: 'Aim', take }}
              quiet
            />
          {/if}
          <TargetList
            actor={hero}
            option={choice.option}
            chosen={choice.targets.map(({ id }) => id)}
            onpick={(id: string) => choice.pick(id)}
          />
        {:else if choice.option?.takes === 'words'}
          <Kept draft={choice.draft} />
          <form onsubmit={submit}>
            <label>
              <span class="display">What do you do?</span>
              <input
                class="field"
                placeholder={choice.option.summary}
                maxlength={LIMITS.wordsLength}
                bind:value={choice.words}
              />
            </label>
          </form>
        {/if}
      </div>
    {/key}
    <Habits creature={hero.id} />
  </div>

  <PlanFooter {hero} />
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container: planner / inline-size;
  }

  .scroll {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    padding: 14px var(--space-4) 6px;
    overflow-y: auto;
  }

  .folded > :global(header ~ *) {
    display: none;
  }

  .fold {
    margin: -6px -8px -6px -4px;
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  h2,
  .display {
    flex: 1;
    padding-block: 2px;
    font-size: var(--text-lg);
  }

  header span {
    font-size: var(--text-sm);
  }

  header b {
    color: var(--ally);
  }

  .grid {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 6px;
  }

  label {
    display: grid;
    gap: var(--space-2);
  }

  /* In a laptop's dock it shares the height with the log. */
  @container planner (max-width: 371px) {
    .scroll,
    .details,
    .grid {
      gap: 6px;
    }

    .scroll {
      padding: 6px var(--space-2);
    }

    /* A finger's room round "HP" would make the planner scroll sideways. */
    header > span:last-child {
      margin-right: var(--space-1);
    }

    h2,
    .display {
      font-size: var(--text-base);
    }

    header span {
      font-size: var(--text-xs);
    }
  }
</style>
