<script lang="ts">
  import { takeFocus } from '../help/take-focus.ts';
  import { type ActionOption, type CreatureView, LIMITS } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { bringIntoView } from '../../ui/bring-into-view.ts';
  import Kept from '../../ui/Kept.svelte';
  import { useChoices } from './choices.ts';
  import Deeds from './Deeds.svelte';
  import { familiesOf } from './families.ts';
  import Habits from './Habits.svelte';
  import HeroTabs from './HeroTabs.svelte';
  import OptionChip from './OptionChip.svelte';
  import OptionTile from './OptionTile.svelte';
  import ReadyButton from './ReadyButton.svelte';
  import TargetList from './TargetList.svelte';
  import Ways from './Ways.svelte';
  import Explained from '../glossary/Explained.svelte';

  const { hero }: { hero: CreatureView } = $props();
  const top = useTabletop();
  const { hero: choice } = useChoices();

  /** Any more would push the targets off a phone's screen. */
  const TILES = 4;

  const idle = $derived(choice.options.filter(({ phase }) => phase === null));
  const families = $derived(familiesOf(choice.options.filter(({ phase }) => phase !== null)));
  const rest = $derived(families.slice(TILES));
  const family = $derived(
    families.find(({ ways }) => ways.some(({ id }) => id === choice.option?.id)),
  );

  let picked = $state(false);

  function use(option: ActionOption): void {
    picked = true;
    choice.use(option);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (choice.isComplete) void choice.confirm();
  }
</script>

<section aria-label="Plan for {hero.name}" tabindex="-1" aria-keyshortcuts="a" {@attach takeFocus}>
  <div class="scroll">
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
          <p class="quiet"><Explained text={choice.option.barred ?? choice.option.summary} />.</p>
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

  <footer>
    <p class={choice.option?.barred ? 'barred' : 'quiet'}>
      <Explained
        text={[choice.option?.barred, choice.option?.cost].filter(Boolean).join('. ') ||
          'Change it until you act.'}
      />
    </p>
    <div class="others">
      {#if choice.plan || !top.mine.includes(hero)}
        <button class="button bare" onclick={() => choice.dropChanges()}>Cancel</button>
      {/if}
      {#each idle as option (option.id)}
        <button
          class="button outline"
          aria-pressed={option.id === choice.option?.id}
          title={option.summary}
          onclick={() => choice.change({ action: option.id })}
        >
          {option.name}
        </button>
      {/each}
    </div>
    <div class="ready"><ReadyButton /></div>
  </footer>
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
    padding: 14px var(--space-4) var(--space-1);
    overflow-y: auto;
  }

  header,
  .others {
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

  header span,
  footer p {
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

  .barred {
    color: var(--warn);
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

  footer {
    display: grid;
    grid-template: 'note others' auto 'ready ready' auto / minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
    padding: 6px var(--space-4) var(--space-3);
  }

  footer p {
    grid-area: note;
  }

  .others {
    grid-area: others;
  }

  .ready {
    grid-area: ready;
  }

  footer [aria-pressed='true'] {
    color: var(--gold);
  }

  /* In a laptop's dock it shares the height with the log. */
  @container planner (max-width: 371px) {
    .scroll,
    .details,
    .grid {
      gap: 6px;
    }

    .scroll {
      padding: var(--space-2) var(--space-2) 0;
    }

    h2,
    .display {
      font-size: var(--text-base);
    }

    header span,
    footer p {
      font-size: var(--text-xs);
    }

    footer {
      grid-template-areas: 'note note' 'ready others';
      gap: var(--space-1) 6px;
      padding: var(--space-1) var(--space-2) var(--space-2);
    }

    .others {
      gap: 0;
    }

    footer :global(.button.button) {
      min-height: var(--touch);
      padding: 0 var(--space-2);
      border-radius: var(--radius-md);
      font-size: var(--text-md);
    }
  }
</style>
