<!-- The text is parsed and drawn as elements. It never becomes HTML, so none can be smuggled in. -->
<script lang="ts">
  import { pictureIn } from '@dodeca/protocol';
  import type { MarkedToken, Token } from 'marked';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { blocksIn, type CountedTable } from '@dodeca/journal';
  import PageTable from './PageTable.svelte';
  import { pictureUrl } from './pictures.ts';

  interface Props {
    text: string;
    /** The id of the page. */
    page: string;
    /** Draws a link that leads to a single word. */
    cue?: Snippet<[verb: string, label: string, link: string]>;
    /** Follows each quotation. */
    afterQuote?: Snippet<[words: string]>;
  }

  const { text, page, cue, afterQuote }: Props = $props();
  const { session } = useTabletop();

  const DEEPEST = 12;
  const parser = new DOMParser();
  const WRAPPERS: Partial<Record<string, string>> = {
    paragraph: 'p',
    blockquote: 'blockquote',
    strong: 'strong',
    em: 'em',
    del: 'del',
  };

  const tokens = $derived([...blocksIn(text)].flatMap((block) => block.tokens));

  /** The browser knows every entity. It is given one at a time, and never any markup. */
  const unescaped = (words: string): string =>
    words.replace(/&#?\w{1,32};/g, (entity) =>
      parser.parseFromString(`<pre>.${entity}`, 'text/html').body.textContent.slice(1),
    );
</script>

{#snippet all(list: Token[], depth: number)}
  {#each list as token, index (index)}{@render one(token as MarkedToken, depth + 1)}{/each}
{/snippet}

{#snippet inline(list: Token[])}{@render all(list, 1)}{/snippet}

{#snippet one(token: MarkedToken, depth: number)}
  {#if depth > DEEPEST}{token.raw}
  {:else if token.type === 'heading'}
    <svelte:element this={`h${Math.min(6, token.depth + 2)}`}>
      {@render all(token.tokens, depth)}
    </svelte:element>
  {:else if token.type === 'list'}
    <svelte:element this={token.ordered ? 'ol' : 'ul'} start={token.start || undefined}>
      {#each token.items as item, index (index)}<li>{@render all(item.tokens, depth)}</li>{/each}
    </svelte:element>
  {:else if token.type === 'table'}
    <PageTable {page} index={(token as CountedTable).index} {token} {inline} />
  {:else if token.type === 'link' && /^https?:\/\//i.test(token.href)}
    <a href={token.href} title={token.href} target="_blank" rel="noopener noreferrer">
      {@render all(token.tokens, depth)}
    </a>
  {:else if token.type === 'link' && cue && /^[a-z]+$/.test(token.href)}
    {@render cue(token.href, token.text, token.raw)}
  {:else if token.type === 'blockquote' && afterQuote}
    <blockquote>{@render all(token.tokens, depth)}{@render afterQuote(token.text)}</blockquote>
  {:else if token.type === 'image' && pictureIn(token.href)}
    {#await pictureUrl(session, pictureIn(token.href) ?? '') then url}
      {#if url}<img src={url} alt={token.text} />{:else}<em>
          (The picture could not be fetched.)
        </em>{/if}
    {/await}
  {:else if token.type === 'code'}<pre>{token.text}</pre>
  {:else if token.type === 'codespan'}<code>{token.text}</code>
  {:else if token.type === 'hr'}<hr />
  {:else if token.type === 'br'}<br />
  {:else if token.type === 'checkbox'}{token.checked ? '☑ ' : '☐ '}
  {:else if token.type === 'escape'}{token.text}
  {:else if token.type === 'text'}
    {#if token.tokens}{@render all(token.tokens, depth)}{:else}{unescaped(token.text)}{/if}
  {:else if 'tokens' in token && WRAPPERS[token.type]}
    <svelte:element this={WRAPPERS[token.type]}>{@render all(token.tokens, depth)}</svelte:element>
  {:else if token.type === 'html' && token.block}<p>{token.raw}</p>
  {:else if token.type !== 'def'}{token.raw}{/if}
{/snippet}

<div>{@render all(tokens, 0)}</div>

<style>
  div {
    font-size: var(--text-base);
    line-height: 1.5;
    overflow-wrap: anywhere;
  }

  div > :global(* + *) {
    margin-top: var(--space-3);
  }

  div :global(:is(h3, h4, h5, h6)) {
    font-family: var(--font-display);
    font-size: var(--text-lg);
    font-weight: 400;
  }

  div :global(h3) {
    font-size: var(--text-xl);
  }

  div :global(:is(ul, ol)) {
    padding-left: var(--space-6);
    list-style: revert;
  }

  div :global(blockquote) {
    padding-left: var(--space-4);
    border-left: 3px solid var(--paper-line);
    font-style: italic;
  }

  img {
    display: block;
    max-width: 100%;
    max-height: 70dvh;
    margin: auto;
    border-radius: var(--radius-md);
  }

  pre {
    padding: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--paper-2);
    white-space: pre-wrap;
  }

  hr {
    border: 0;
    border-top: 1px solid var(--paper-line);
  }
</style>
