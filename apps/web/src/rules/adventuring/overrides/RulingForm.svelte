<!-- The frame that the GM's modifier is filled in on. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { Draft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';

  interface Props {
    action: string;
    hint: string;
    draft: Draft<Value>;
    /** Says whether it was accepted. */
    send: (value: Value) => Promise<boolean>;
    done: () => void;
    children: Snippet;
  }

  const { action, hint, draft, send, done, children }: Props = $props();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await draft.submit(send)) done();
  }
</script>

<form aria-label={action} onsubmit={submit}>
  <Kept {draft} />
  {@render children()}
  <small class="quiet">{hint}</small>
  <button class="button main">{action}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--paper-2);
  }

  form :global(label) {
    display: grid;
    gap: 2px;
    font-size: var(--text-sm);
  }

  small,
  button {
    grid-column: 1 / -1;
  }

  small {
    font-size: var(--text-sm);
  }
</style>
