<script lang="ts">
  import { figure, type InlineRoll, type Speech } from '@dodeca/protocol';
  import Lock from '@lucide/svelte/icons/lock';
  import Avatar from '../../ui/Avatar.svelte';
  import { withLinks } from './links.ts';
  import Time from './Time.svelte';

  const { speech, at }: { speech: Speech; at: number | undefined } = $props();

  const { name, who, note, manner, parts } = $derived(speech);
  /** The inline roll whose working is shown. */
  let opened = $state<InlineRoll | null>(null);
</script>

<div class={[manner, { private: speech.private }]}>
  {#if who}<Avatar {who} size={24} />{/if}
  <p>
    {#if at !== undefined}<Time {at} />{/if}
    <b>{name}</b>
    {#if note}<small>
        {#if speech.private}<Lock size={11} />{/if}
        {note}
      </small>{/if}
    {#each parts as part, index (index)}
      {#if typeof part === 'string'}{#each withLinks(part) as { text, href }, piece (piece)}{#if href}<a
              {href}
              target="_blank"
              rel="noopener noreferrer"
            >
              {text}
            </a>{:else}<span>{text}</span>{/if}{/each}{:else}<button
          title={part.working}
          aria-expanded={opened?.working === part.working}
          onclick={() => (opened = opened?.working === part.working ? null : part)}
        >
          {figure(part.total)}
        </button>{/if}
    {/each}
    {#if opened}<small class="working">{opened.working}</small>{/if}
  </p>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    padding: 4px var(--space-3);
    border-radius: var(--radius-md);
  }

  .private {
    outline: 1.5px dashed var(--edge);
    outline-offset: -1.5px;
  }

  p {
    flex: 1;
    align-self: center;
    min-width: 0;
    max-height: 30lh;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }

  span {
    white-space: pre-line;
  }

  a {
    color: var(--gold);
    text-decoration: underline;
  }

  .does p {
    font-style: italic;
  }

  .says b {
    margin-right: 2px;
    color: var(--ally);
  }

  small {
    margin-right: 2px;
    color: var(--text-3);
    font-size: var(--text-xs);
    font-style: normal;
  }

  .working {
    display: block;
  }

  button {
    padding: 0 7px;
    border-radius: var(--radius-sm);
    background: var(--gold-wash);
    color: var(--gold);
    font-style: normal;
    font-weight: 700;
  }
</style>
