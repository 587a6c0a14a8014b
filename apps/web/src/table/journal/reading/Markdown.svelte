<!-- A page's text. A long one is lexed a slice at a time, and drawn where the reader comes to it. -->
<script lang="ts">
  import { anchorKey, type Block, blocksIn, isAt, sectionOf, titleIn } from '@dodeca/journal';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { onDestroy, untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../frame/panels.svelte.ts';
  import type { LinkSite } from '../addresses.ts';
  import { useJournal } from '../journal.svelte.ts';
  import { isAuthor } from '../readers.ts';
  import Tokens, { type Extras } from './Tokens.svelte';

  interface Props extends Extras {
    text: string;
    /** The id of the page. */
    page: string;
    /** For one that is yet to be saved. */
    folder?: string;
    unsaved?: LinkSite['unsaved'];
    /** Only this heading's part, or this block, is drawn. */
    section?: string;
    /** Each new one scrolls to its anchor. */
    jump?: { anchor?: string };
    follow?: LinkSite['follow'];
  }

  const { page, folder, unsaved, jump, follow, cue, afterQuote, embed, ...given }: Props = $props();
  const [top, panels, journal] = [useTabletop(), usePanels(), useJournal()];

  /** In characters. A block costs as much to draw as some more of them would. */
  const SLICE = 6000;
  const PER_BLOCK = 150;
  /** So many slices are drawn unasked, which is all of most pages. */
  const FIRST_SLICES = 3;
  /** After lexing for this long, the tab answers its user. */
  const TURN_MS = 15;

  const text = $derived(given.text);
  const section = $derived(given.section);
  const listed = $derived(journal.page(page));
  const site = $derived<LinkSite>({
    journal,
    page,
    folder: listed?.folder ?? folder ?? '',
    own: !listed || isAuthor(top, listed),
    unsaved,
    follow: follow ?? ((id, anchor) => panels.openPage(id, anchor)),
  });
  const secrecy = $derived((listed?.byGm ?? top.gm) ? 'GM only' : 'Author and GM only');

  let slices = $state.raw<Block[][]>([]);
  let isWhole = $state(false);
  let element = $state<HTMLElement>();

  function sliceOf(blocks: Iterator<Block, unknown>): { slice: Block[]; isLast: boolean } {
    const slice: Block[] = [];
    for (let room = SLICE; room > 0;) {
      const next = blocks.next();
      if (next.done) return { slice, isLast: true };
      slice.push(next.value);
      room -= next.value.source.length + PER_BLOCK;
    }
    return { slice, isLast: false };
  }

  // What is on show stays until its slice is replaced, so an edit does not move the reader.
  $effect.pre(() => {
    const blocks = section ? sectionOf(blocksIn(text), section) : blocksIn(text);
    let timer: ReturnType<typeof setTimeout> | undefined;
    function lex(place: number): void {
      const [began, some] = [performance.now(), [] as Block[][]];
      do {
        const { slice, isLast } = sliceOf(blocks);
        some.push(slice);
        isWhole = isLast;
      } while (!isWhole && place >= FIRST_SLICES && performance.now() - began < TURN_MS);
      slices = slices.toSpliced(place, isWhole ? Infinity : some.length, ...some);
      if (!isWhole) timer = setTimeout(() => lex(place + some.length));
    }
    untrack(() => lex(0));
    return () => clearTimeout(timer);
  });

  /** The places of the slices that have been in sight, or next to one that was. */
  const reached = new SvelteSet<number>();

  const around = (place: number): number[] => [place - 1, place, place + 1];

  function reach(place: number): void {
    for (const near of around(place)) reached.add(near);
  }

  const sight = new IntersectionObserver((seen) => {
    for (const { isIntersecting, target } of seen)
      if (isIntersecting) reach(Number(target.getAttribute('data-place')));
  });
  onDestroy(() => sight.disconnect());

  /** Whatever shows a page shows its title above it. */
  const repeated = $derived.by(() => {
    const first = slices[0]?.find(({ secret }) => secret !== 'properties');
    const [token] = first?.tokens ?? [];
    const isTitle = token?.type === 'heading' && titleIn(token.text) === listed?.title;
    return isTitle && token.depth === 1 ? first : undefined;
  });

  let jumped: Props['jump'];
  $effect(() => {
    if (!jump?.anchor || jump === jumped || slices.length === 0) return;
    const key = anchorKey(jump.anchor);
    // With nothing drawn below it, it could not be brought to the top.
    const place = slices.findIndex((slice) => slice.some((each) => isAt(each, key)));
    if (place < 0 || (!isWhole && place === slices.length - 1)) return;
    // It is looked for again once it has been drawn.
    if (around(place).some((near) => !reached.has(near))) {
      reach(place);
      return;
    }
    const { anchor } = slices[place]?.find((each) => isAt(each, key)) ?? {};
    const block =
      anchor && element?.querySelector(`:scope > * > [data-anchor="${CSS.escape(anchor)}"]`);
    if (!block) return;
    jumped = jump;
    requestAnimationFrame(() => block.scrollIntoView({ block: 'start' }));
  });
</script>

<div bind:this={element} class="page">
  {#each slices as slice, place (place)}
    {const isDrawn = $derived(place < FIRST_SLICES || reached.has(place))}
    <div class="slice" data-place={place} {@attach (box: HTMLElement) => sight.observe(box)}>
      <!-- As bare text it costs next to nothing, and the browser's own search finds it. -->
      {#if !isDrawn}<pre>{slice.map(({ source }) => source).join('')}</pre>{/if}
      {#each isDrawn ? slice : [] as block, index (index)}
        {const { tokens, secret, anchor } = $derived(block)}
        {#if secret === 'properties'}
          <details class="quiet">
            <summary>Properties</summary>
            <pre>{tokens[0]?.raw}</pre>
          </details>
        {:else if block !== repeated}
          <div class={{ secret }} data-anchor={anchor}>
            {#if secret}<small><EyeOff size={14} /> {secrecy}</small>{/if}
            <Tokens
              {tokens}
              {site}
              {secrecy}
              {cue}
              {embed}
              afterQuote={secret ? undefined : afterQuote}
            />
          </div>
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  .page {
    font-size: var(--text-base);
    line-height: 1.5;
    overflow-wrap: anywhere;
  }

  /* What is out of sight is not laid out, or each slice would take longer than the last. */
  .slice + .slice:has(> *) {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 1500px;
  }

  .slice + .slice > :first-child,
  .slice > div + div,
  .slice > div > :global(:not(small) + *) {
    margin-top: var(--space-3);
  }

  [data-anchor] {
    scroll-margin-top: 64px;
  }

  .secret {
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--ink-2);
    border-radius: var(--radius-md);
  }

  /* The blocks of one passage share a frame. */
  .secret:has(+ .secret) {
    border-bottom: 0;
    border-end-start-radius: 0;
    border-end-end-radius: 0;
  }

  .slice > .secret + .secret {
    margin-top: 0;
    border-top: 0;
    border-start-start-radius: 0;
    border-start-end-radius: 0;
  }

  small {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--ink-warn);
    font-weight: 700;
  }

  .secret + .secret > small {
    display: none;
  }

  details {
    font-size: var(--text-sm);
  }

  summary {
    padding-block: 13px;
    cursor: pointer;
  }

  .slice > pre {
    font: inherit;
  }

  pre {
    margin-bottom: var(--space-3);
    white-space: pre-wrap;
  }
</style>
