<script lang="ts">
  import { LIMITS } from '@dodeca/protocol';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Kept from '../../ui/Kept.svelte';
  import type { Labelling } from './map-desk.svelte.ts';

  const { draw, close }: { draw: Labelling; close: () => void } = $props();

  const draft = useDraft('map-label', () => '');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await draft.submit(draw)) close();
  }
</script>

<form onsubmit={submit}>
  <h2 class="display">Label</h2>
  <Kept {draft} />
  <input
    class="field"
    aria-label="Label"
    required
    maxlength={LIMITS.tableNameLength}
    data-autofocus
    bind:value={draft.value}
    {@attach (field: HTMLElement) => field.focus()}
  />
  <button class="button main">Save</button>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }
  h2 {
    font-size: var(--text-xl);
  }
  button {
    justify-self: start;
  }
</style>
