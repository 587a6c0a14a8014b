<script lang="ts">
  import { type FeedEntry, plainText } from '@dodeca/protocol';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import PhaseChip from '../../ui/PhaseChip.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import Card from './Card.svelte';
  import Sentence from './Sentence.svelte';
  import Speech from './Speech.svelte';
  import Time from './Time.svelte';

  interface Props {
    entry: FeedEntry;
    undone: boolean;
    recent: boolean;
    latest: boolean;
    fresh: boolean;
    timed?: boolean;
  }

  const { entry, undone, recent, latest, fresh, timed = false }: Props = $props();
  const top = useTabletop();
  const panels = usePanels();

  let unfolded = $state(false);

  const verbatim = $derived(Boolean(entry.speech ?? entry.ownWords));
  const action = $derived(top.gm ? entry.action : null);
</script>

{#snippet tool()}
  {#if action}
    <Later
      load={() => import('./EntryTools.svelte')}
      props={{ action, undone, hasCard: entry.card !== undefined }}
      quiet
    />{/if}
{/snippet}

{#snippet words()}
  {#if entry.mark}<PhaseChip text={entry.mark} past />{/if}
  <span class={{ undone }}><Sentence line={entry.line} {verbatim} /></span>
  {#if undone}<small>undone</small>{/if}
{/snippet}

{#if entry.heading}
  <h3 class={{ undone }}>{plainText(entry.line)}</h3>
{:else if entry.speech && !entry.card && entry.speech.manner !== 'rolls'}
  <Speech speech={entry.speech} at={timed ? entry.at : undefined} />
{:else if entry.card && (recent || unfolded)}
  <Card
    card={entry.card}
    mark={entry.mark}
    {fresh}
    {latest}
    {undone}
    {verbatim}
    tools={action ? tool : undefined}
  />
{:else if entry.card}
  <button class="line" aria-expanded="false" onclick={() => (unfolded = true)}>
    {@render words()}
    {#if timed}<Time at={entry.at} />{/if}
  </button>
{:else}
  <div class={['line', { chore: entry.housekeeping }]}>
    {@render words()}
    {#if entry.handout}
      {#snippet open()}
        <button class="entry-tool open" onclick={() => panels.openPage(entry.handout ?? '')}>
          <ScrollText size={14} /> Open
        </button>
      {/snippet}
      {#if top.handouts[entry.handout]}{@render open()}{:else}
        <Later
          load={() => import('../journal/IfListed.svelte')}
          props={{ id: entry.handout, children: open }}
          quiet
        />
      {/if}
    {/if}
    {#if entry.spill && action && !undone}
      <Later
        load={() => import('../areas/Include.svelte')}
        props={{ entry: entry.id, spill: entry.spill }}
        quiet
      />
    {:else if action}
      <span class="aside">{@render tool()}</span>
    {/if}
    {#if timed}<Time at={entry.at} />{/if}
  </div>
{/if}
{#if entry.finds && top.gm && (recent || unfolded)}
  <Later
    load={() => import('../roll-tables/Finds.svelte')}
    props={{ entry: entry.id, finds: entry.finds }}
    quiet
  />
{/if}

<style>
  .line {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    width: 100%;
    padding: 3px var(--space-3);
    border-radius: var(--radius-md);
    color: var(--text-2);
    font-size: var(--text-sm);
  }

  .line:hover {
    background: var(--raised);
  }

  .chore {
    --text: var(--text-3);

    color: var(--text-3);
    font-size: var(--text-xs);
  }

  .undone {
    text-decoration: line-through;
  }

  small {
    color: var(--text-3);
    font-size: var(--text-xs);
  }

  h3 {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px var(--space-3) 2px;
    color: var(--round-text);
    font-size: var(--text-md);
  }

  h3::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }

  :global(.entry-tool) {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    margin: -14px -6px;
    padding: 14px 6px;
    border-radius: var(--radius-sm);
    color: var(--text-2);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  :global(.entry-tool:hover) {
    color: var(--text);
  }

  .aside,
  .open {
    flex-grow: 1;
    justify-content: end;
    display: flex;
  }

  @media (hover: hover) {
    .line:not(:hover, :focus-within) .aside {
      opacity: 0;
    }
  }

  /* Under a mouse the lines are close, and one's button must not reach over the next. */
  @media (pointer: fine) {
    .line :global(.entry-tool) {
      margin-block: -4px;
      padding-block: 4px;
    }
  }

  @media (pointer: coarse) {
    button.line,
    .line:has(.open, .aside) {
      align-items: center;
      min-height: var(--touch);
    }
  }
</style>
