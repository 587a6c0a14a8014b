<script lang="ts">
  import { type Card, plainText } from '@dodeca/protocol';
  import Scale from '@lucide/svelte/icons/scale';
  import Shield from '@lucide/svelte/icons/shield';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import PhaseChip from '../../ui/PhaseChip.svelte';
  import { signed } from '../../ui/words.ts';
  import Explained from '../glossary/Explained.svelte';
  import { useRuleSet } from '../rule-set-ui.ts';
  import Die from './Die.svelte';
  import Roll from './Roll.svelte';
  import Sentence from './Sentence.svelte';

  interface Props {
    card: Card;
    mark?: string;
    /** It has just happened, so its dice tumble in. */
    fresh?: boolean;
    latest?: boolean;
    undone?: boolean;
    /** Without its heading, inside a prompt that has one. */
    bare?: boolean;
    /** Its title is what somebody typed. */
    verbatim?: boolean;
    tools?: Snippet;
  }

  const {
    card,
    mark,
    fresh = false,
    latest = false,
    undone = false,
    bare = false,
    verbatim = false,
    tools,
  }: Props = $props();
  const [top, { DealTotal }] = [useTabletop(), useRuleSet()];

  /** An outcome of more letters would be a narrow column beside the tools. */
  const SHORT_OUTCOME = 80;
</script>

<article class={{ latest: latest && mark, fresh, undone }} aria-label={card.title}>
  {#if !bare}
    <header>
      {#if mark}<PhaseChip text={mark} />{/if}
      <h3>
        {#if verbatim}{card.title}{:else}<Explained text={card.title} />{/if}
      </h3>
      <b class={['verdict', 'after', undone ? 'plain' : card.verdict.tone]}>
        {#if undone}
          Undone
        {:else}
          {#if card.verdict.tone === 'hit'}<Swords size={14} />{/if}
          {#if card.verdict.tone === 'miss'}<Shield size={14} />{/if}
          {card.verdict.word}
        {/if}
      </b>
    </header>
  {/if}
  {#each card.rolls as roll, index (index)}<Roll {roll} {fresh} />{/each}
  {#if card.ruling}<p class="ruling after">
      <Scale size={14} /> <span><Explained text={card.ruling} /></span>
    </p>{/if}
  {#if card.damage}
    {const { dice, source, modifiers, total } = $derived(card.damage)}
    <div class="damage after">
      <span class="sum">
        {#each dice as die, index (index)}<Die {die} bone />{/each}
        {#if card.damage.real}<Later load={() => import('./RealDice.svelte')} quiet />{/if}
        {#if !modifiers.some(({ name }) => name === source)}<span>
            <Explained text={source} />
          </span>{/if}
        {#each modifiers as { name, amount }, index (index)}
          <span><b>{signed(amount)}</b> {name}</span>
        {/each}
      </span>
      <span class="quiet">=</span>
      <span class={['display total', { harmless: card.verdict.tone === 'plain' }]}>{total}</span>
    </div>
  {/if}
  {#if DealTotal && top.seat && !bare && !undone && !card.spent}<Later
      load={DealTotal}
      props={{ card }}
      quiet
    />{/if}
  {#if card.outcome.length > 0 || tools}
    <footer class={{ verbatim, long: plainText(card.outcome).length > SHORT_OUTCOME }}>
      <span class="after"><Sentence line={card.outcome} {verbatim} /></span>
      {#if tools}<span class="tools">{@render tools()}</span>{/if}
    </footer>
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  .latest {
    box-shadow: inset 0 0 0 1.5px #a782ff;
  }

  .undone {
    outline: 1.5px dashed var(--edge);
    outline-offset: -1.5px;
    background: none;
  }

  header,
  footer,
  .verdict,
  .ruling,
  .damage,
  .sum {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  h3 {
    flex: 1;
    font-size: var(--text-base);
    overflow-wrap: anywhere;
  }

  .verdict {
    gap: var(--space-1);
    max-width: 55%;
    font-size: var(--text-sm);
    text-align: right;
  }

  .hit,
  .total {
    color: var(--foe);
  }

  .harmless {
    color: var(--text);
  }

  .miss {
    color: var(--ally);
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--warn);
  }

  .plain {
    color: var(--text-2);
  }

  .ruling {
    gap: 6px;
    color: var(--gold);
    font-size: var(--text-xs);
  }

  .damage {
    padding-top: 7px;
    border-top: 1px solid var(--line);
  }

  .sum {
    flex: 1;
    flex-wrap: wrap;
    gap: 2px var(--space-2);
    color: var(--text-2);
    font-size: var(--text-xs);
  }

  .sum b {
    color: var(--text);
    font-size: var(--text-sm);
  }

  .total {
    font-size: var(--text-xl);
  }

  .tools {
    display: flex;
    gap: var(--space-5);
  }

  footer {
    justify-content: space-between;
    color: var(--text-2);
    font-size: var(--text-xs);
  }

  .verbatim {
    font-size: var(--text-md);
    overflow-wrap: anywhere;
  }

  .long {
    flex-wrap: wrap;
  }

  .fresh .after {
    animation: follow var(--time-ui) calc(var(--time-dice) * 0.7) backwards;
  }

  @keyframes follow {
    from {
      opacity: 0;
    }
  }
</style>
