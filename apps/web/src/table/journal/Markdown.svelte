<!-- A page's text. A long one is drawn a slice at a time, so that the tab goes on answering. -->
<script lang="ts">
  import { anchorKey, type Block, blocksIn, isAt, sectionOf, titleIn } from '@dodeca/journal';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import type { LinkSite } from './addresses.ts';
  import { useJournal } from './journal.svelte.ts';
  import { isAuthor } from './readers.ts';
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

  // What is on show stays until its slice is replaced, so an edit does not move the reader.
  $effect.pre(() => {
    const blocks = section ? sectionOf(blocksIn(text), section) : blocksIn(text);
    let timer: ReturnType<typeof setTimeout> | undefined;
    function draw(place: number): void {
      const slice: Block[] = [];
      let room = SLICE;
      for (
        let next;
        room > 0 && !(next = blocks.next()).done;
        room -= next.value.length + PER_BLOCK
      )
        slice.push(next.value);
      slices = slices.toSpliced(place, room > 0 ? Infinity : 1, slice);
      isWhole = room > 0;
      if (!isWhole) timer = setTimeout(() => draw(place + 1));
    }
    untrack(() => draw(0));
    return () => clearTimeout(timer);
  });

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
    const { anchor } =
      (isWhole ? slices : slices.slice(0, -1)).flat().find((each) => isAt(each, key)) ?? {};
    const block =
      anchor && element?.querySelector(`:scope > * > [data-anchor="${CSS.escape(anchor)}"]`);
    if (!block) return;
    jumped = jump;
    requestAnimationFrame(() => block.scrollIntoView({ block: 'start' }));
  });
</script>

<div bind:this={element} class="page">
  {#each slices as slice, place (place)}
    <div class="slice">
      {#each slice as block, index (index)}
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

  pre {
    margin-bottom: var(--space-3);
    white-space: pre-wrap;
  }
</style>
