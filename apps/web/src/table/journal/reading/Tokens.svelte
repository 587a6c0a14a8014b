<!-- One block of a page. It is drawn as elements and never becomes HTML, so none can be smuggled in. -->
<script lang="ts" module>
  import type { Snippet } from 'svelte';

  /** What only some readers of a page get. */
  export interface Extras {
    /** Draws a link that leads to a single word. */
    cue?: Snippet<[verb: string, label: string, link: string]>;
    /** Follows each quotation. */
    afterQuote?: Snippet<[words: string]>;
    /** Draws a page within this one. Without it, there is only a link. */
    embed?: Snippet<[page: string, anchor: string]>;
  }

  const DEEPEST = 24;
  const WRAPPERS: Partial<Record<string, string>> = {
    paragraph: 'p',
    strong: 'strong',
    em: 'em',
    del: 'del',
    mark: 'mark',
  };

  const parser = new DOMParser();

  /** The browser knows every entity. It is given one at a time, and never any markup. */
  const unescaped = (words: string): string =>
    words.replace(/&#?\w{1,32};/g, (entity) =>
      parser.parseFromString(`<pre>.${entity}`, 'text/html').body.textContent.slice(1),
    );
</script>

<script lang="ts">
  import { asWritten, calloutIn, type CountedTable, CUES, isLineBreak } from '@dodeca/journal';
  import type { MarkedToken, Token, Tokens } from 'marked';
  import { destinationOf, type LinkSite } from '../addresses.ts';
  import InlineCode from './InlineCode.svelte';
  import PageLink from './PageLink.svelte';
  import PagePicture from './PagePicture.svelte';
  import PageTable from './PageTable.svelte';

  interface Props extends Extras {
    tokens: Token[];
    site: LinkSite;
    /** Says who reads a secret passage. */
    secrecy: string;
  }

  const { tokens, site, secrecy, cue, afterQuote, embed }: Props = $props();
</script>

{#snippet all(list: Token[], depth: number)}
  {#each list as token, index (index)}{@render one(token as MarkedToken, depth + 1)}{/each}
{/snippet}

{#snippet inline(list: Token[])}{@render all(list, 1)}{/snippet}

{#snippet link(token: Tokens.Link, depth: number)}
  {const destination = $derived(destinationOf(token.href, site))}
  {#if destination}<PageLink {destination} {site}>{@render all(token.tokens, depth)}</PageLink>
  {:else if /^https?:\/\//i.test(token.href)}<a
      href={token.href}
      title={token.href}
      target="_blank"
      rel="noopener noreferrer"
    >
      {@render all(token.tokens, depth)}
    </a>
  {:else if cue && /^[a-z]+$/.test(token.href)}{@render cue(token.href, token.text, token.raw)}
  {:else if CUES.includes(token.href)}{token.text}
  {:else}{token.raw}{/if}
{/snippet}

{#snippet image({ href, text, raw }: Tokens.Image)}
  {const destination = $derived(destinationOf(href, site))}
  {#if destination?.to === 'picture'}<PagePicture source={destination.id} words={text} />
  {:else if destination?.to === 'attachment'}
    <PagePicture source={destination.name} folder={site.folder} words={text} />
  {:else if destination?.to === 'page' && embed}{@render embed(destination.id, destination.anchor)}
  {:else if destination}<PageLink {destination} {site}>{text}</PageLink>
  {:else}{raw}{/if}
{/snippet}

{#snippet quotation(token: Tokens.Blockquote, depth: number)}
  {const callout = $derived(calloutIn(token))}
  {#if !callout}
    <blockquote>{@render all(token.tokens, depth)}{@render afterQuote?.(token.text)}</blockquote>
  {:else}
    <svelte:element
      this={callout.fold ? 'details' : 'div'}
      class="callout"
      open={callout.fold === '+' || undefined}
    >
      <svelte:element this={callout.fold ? 'summary' : 'div'} class="title">
        {#if callout.title[0]}{@render all(callout.title, depth)}
        {:else}<span class="kind">{callout.kind}</span>{/if}
      </svelte:element>
      {@render all(callout.body, depth)}
    </svelte:element>
  {/if}
{/snippet}

{#snippet one(token: MarkedToken, depth: number)}
  {#if depth > DEEPEST}{asWritten(token.raw)}
  {:else if token.type === 'text'}
    {#if token.tokens}{@render all(token.tokens, depth)}{:else}{unescaped(token.text)}{/if}
  {:else if token.type === 'heading'}
    <svelte:element this={`h${Math.min(6, token.depth + 2)}`}>
      {@render all(token.tokens, depth)}
    </svelte:element>
  {:else if token.type === 'list'}
    <svelte:element this={token.ordered ? 'ol' : 'ul'} start={token.start || undefined}>
      {#each token.items as item, index (index)}<li>{@render all(item.tokens, depth)}</li>{/each}
    </svelte:element>
  {:else if token.type === 'table'}
    <PageTable {site} index={(token as CountedTable).index} {token} {inline} />
  {:else if token.type === 'link'}{@render link(token, depth)}
  {:else if token.type === 'image'}{@render image(token)}
  {:else if token.type === 'blockquote'}{@render quotation(token, depth)}
  {:else if token.type === 'code'}<pre>{asWritten(token.text)}</pre>
  {:else if token.type === 'codespan'}<InlineCode text={token.text} />
  {:else if token.type === 'hr'}<hr />
  {:else if isLineBreak(token)}<br />
  {:else if token.type === 'checkbox'}{token.checked ? '☑ ' : '☐ '}
  {:else if token.type === 'escape'}{token.text}
  {:else if 'tokens' in token && (token as Token).type === 'secret'}
    <span class="secret"><small>{secrecy}</small> {@render all(token.tokens, depth)}</span>
  {:else if 'tokens' in token && WRAPPERS[token.type]}
    <svelte:element this={WRAPPERS[token.type]}>{@render all(token.tokens, depth)}</svelte:element>
  {:else if token.type === 'html' && token.block}<p>{asWritten(token.raw)}</p>
  {:else if token.type !== 'def'}{asWritten(token.raw)}{/if}
{/snippet}

{@render all(tokens, 0)}

<style>
  :is(h3, h4, h5, h6) {
    font-family: var(--font-display);
    font-size: var(--text-lg);
    font-weight: 400;
  }

  h3 {
    font-size: var(--text-xl);
  }

  :is(ul, ol) {
    padding-left: var(--space-6);
    list-style: revert;
  }

  blockquote {
    padding-left: var(--space-4);
    border-left: 3px solid var(--paper-line);
    font-style: italic;
  }

  :is(blockquote, .callout) > :global(p + *) {
    margin-top: var(--space-2);
  }

  pre,
  .callout {
    padding: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--paper-2);
  }

  pre {
    font-size: var(--text-md);
    white-space: pre-wrap;
  }

  .callout {
    box-shadow: inset 3px 0 var(--ink-2);
  }

  .title {
    font-weight: 700;
  }

  summary {
    margin-block: -10px;
    padding-block: 10px;
    cursor: pointer;
  }

  mark {
    background: color-mix(in srgb, var(--gold) 45%, transparent);
    color: inherit;
  }

  .kind {
    text-transform: capitalize;
  }

  .secret {
    padding: 0 4px;
    border: 1px dashed var(--ink-2);
    border-radius: var(--radius-sm);
  }

  small {
    color: var(--ink-warn);
    font-weight: 700;
  }

  hr {
    border: 0;
    border-top: 1px solid var(--paper-line);
  }
</style>
