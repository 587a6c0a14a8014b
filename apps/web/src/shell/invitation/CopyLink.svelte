<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { copyText } from '../../ui/copy-text.ts';
  import { notices } from '../../ui/notices.svelte.ts';

  const { link, label, main = false }: { link: string; label: string; main?: boolean } = $props();

  const COPIED_MS = 2000;

  let field: HTMLInputElement;
  let copied = $state(false);

  async function copy(): Promise<void> {
    copied = await copyText(link, field);
    if (copied) setTimeout(() => (copied = false), COPIED_MS);
    else notices.show({ text: 'The link is selected. Copy it from there.', tone: 'plain' });
  }
</script>

<div>
  <input
    class="field"
    readonly
    value={link}
    aria-label={label}
    bind:this={field}
    onfocus={() => field.select()}
  />
  <button class={['button', { main }]} onclick={copy} aria-live="polite">
    {#if copied}<Check size={16} /> Copied{:else}<Copy size={16} /> Copy{/if}
    <span class="unseen">the {label.toLowerCase()}</span>
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 6px;
  }

  input {
    padding: 0 10px;
    text-overflow: ellipsis;
  }

  @media (pointer: fine) {
    input {
      font-size: var(--text-sm);
    }
  }

  button {
    position: relative;
    gap: 6px;
    width: 86px;
    padding: 0;
  }
</style>
