<script lang="ts">
  import { type CreatureView, LIMITS } from '@dodeca/protocol';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { cellDistance } from '@dodeca/maps';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Avatar from '../ui/Avatar.svelte';
  import { counted } from '../ui/words.ts';
  import { useChoices } from './choices.ts';
  import HeroTabs from './HeroTabs.svelte';
  import OptionTile from './OptionTile.svelte';
  import ReadyButton from './ReadyButton.svelte';
  import TargetTile from './TargetTile.svelte';

  const { hero }: { hero: CreatureView } = $props();
  const top = useTabletop();
  const { hero: choice } = useChoices();

  let showingAll = $state(false);

  const idle = $derived(choice.options.filter(({ phase }) => phase === null));
  const targets = $derived([...top.foes, ...top.heroes].filter((each) => choice.canTarget(each)));
  const likely = $derived(
    targets.filter(
      (each) =>
        (each.side !== hero.side && each.footing === 'standing') || each.id === choice.target?.id,
    ),
  );

  function detail({ id, health }: CreatureView): string {
    const { [hero.id]: from, [id]: to } = top.table.tokens;
    return from && to ? `${health.word}, ${counted(cellDistance(from, to), 'cell')}` : health.word;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (choice.isComplete) void choice.confirm();
  }
</script>

<section aria-label="Plan for {hero.name}">
  <div class="scroll">
    <HeroTabs />
    <header>
      <Avatar who={hero} />
      <h2 class="clipped">{top.gm ? 'Plan for' : 'Your move,'} {hero.name}</h2>
      {#if hero.health.points}
        <span class="quiet"><b>{hero.health.points.now}/{hero.health.points.most}</b> HP</span>
      {/if}
    </header>

    <div class="grid" role="group" aria-label="Action">
      {#each choice.options.filter(({ phase }) => phase !== null) as option (option.id)}
        <OptionTile
          {option}
          chosen={option.id === choice.option?.id}
          onclick={() => choice.change({ action: option.id })}
        />
      {/each}
    </div>

    {#if choice.option?.takes === 'target'}
      <header>
        <h2>At whom?</h2>
        {#if top.table.scene}<span class="quiet">Here or on the map</span>{/if}
      </header>
      <div class="grid" role="group" aria-label="Target">
        {#each showingAll ? targets : likely as target (target.id)}
          <TargetTile
            creature={target}
            label={target.name}
            detail={detail(target)}
            chosen={target.id === choice.target?.id}
            onclick={() => choice.change({ target: target.id })}
          />
        {/each}
        {#if !showingAll && targets.length > likely.length}
          <button class="choice more quiet" onclick={() => (showingAll = true)}>
            {targets.length - likely.length} more <ChevronDown size={16} />
          </button>
        {/if}
      </div>
      {#if likely.length === 0}<p class="quiet">No foe is standing in sight.</p>{/if}
    {:else if choice.option?.takes === 'words'}
      <form onsubmit={submit}>
        <label>
          <span class="display">What do you do?</span>
          <input
            class="field"
            placeholder="Bar the door, flee, cut the rope…"
            maxlength={LIMITS.wordsLength}
            bind:value={() => choice.words, (words) => choice.change({ words })}
          />
        </label>
      </form>
    {/if}
  </div>

  <footer>
    <p>
      <span class="quiet">{choice.option?.cost ?? 'Change it until you act.'}</span>
      {#if choice.plan || !top.mine.includes(hero)}
        <button class="button bare" onclick={() => choice.dropChanges()}>Cancel</button>
      {/if}
      {#each idle as option (option.id)}
        <button
          class="button bare"
          aria-pressed={option.id === choice.option?.id}
          title={option.summary}
          onclick={() => choice.change({ action: option.id })}
        >
          {option.name}
        </button>
      {/each}
    </p>
    <ReadyButton />
  </footer>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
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
  footer p {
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
  footer span {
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

  .more {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 52px;
    font-weight: 700;
  }

  label {
    display: grid;
    gap: var(--space-2);
  }

  footer {
    padding: 0 var(--space-4) var(--space-3);
  }

  footer p {
    gap: 0;
    padding-block: 2px;
  }

  footer span {
    flex: 1;
  }

  footer [aria-pressed='true'] {
    color: var(--gold);
  }
</style>
