<!-- Sends a quotation of the GM's to the log, without what is secret in it. -->
<script lang="ts">
  import { spoken } from '@dodeca/journal';
  import { LIMITS, plainText } from '@dodeca/protocol';
  import Check from '@lucide/svelte/icons/check';
  import MessageSquareQuote from '@lucide/svelte/icons/message-square-quote';
  import { isOfView, useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  const { words }: { words: string } = $props();
  const top = useTabletop();

  /** As many whole words as one holds. */
  const MESSAGE = new RegExp(
    `\\S.{0,${LIMITS.chatLength - 1}}(?= |$)|\\S{1,${LIMITS.chatLength}}`,
    'g',
  );

  const { group } = $derived(top.table);
  const hearers = $derived(group ? 'this group' : 'everyone');
  const parts = $derived(spoken(words).match(MESSAGE) ?? []);
  const isSaid = $derived(
    top.session.seen.feed.entries.some((entry) => {
      const { speech, line } = entry;
      const isOwn = speech?.seat === top.seat?.id && !speech?.private;
      return isOwn && isOfView(entry, top.table) && plainText(line).includes(parts[0] ?? '');
    }),
  );

  function say(): void {
    for (const text of parts)
      void top.send({ type: 'say', text, sure: true, ...(group && { toGroup: true }) });
  }
</script>

{#if parts.length > 0}
  <button class="button bare" onclick={say}>
    {#if isSaid}<Check size={14} /> Sent to {hearers}{:else}<MessageSquareQuote size={14} /> Read aloud,
      or send to {hearers}{/if}
  </button>
{/if}

<style>
  :global(blockquote) > button.button {
    gap: 6px;
    max-width: 100%;
    margin: 2px 2px 2px -8px;
    padding: 0 10px;
    font-size: var(--text-sm);
    font-style: normal;
    white-space: normal;
  }
</style>
