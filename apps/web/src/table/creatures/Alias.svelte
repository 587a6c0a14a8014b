<script lang="ts">
  import { type CreatureView, LIMITS } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Kept from '../../ui/Kept.svelte';

  const { creature, close }: { creature: CreatureView; close: () => void } = $props();
  const top = useTabletop();

  const draft = useDraft(
    () => `alias:${creature.id}`,
    () => '',
  );

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await draft.submit((alias) => top.send({ type: 'disguise', creature: creature.id, alias })))
      close();
  }
</script>

<form onsubmit={submit}>
  <h2>An alias for {creature.name}</h2>
  <p class="quiet">
    From now on players get this name and a hooded face. What they have already read stays in their
    log.
  </p>
  <Kept {draft} />
  <input
    class="field"
    aria-label="Alias"
    placeholder="Pale man"
    required
    data-autofocus
    maxlength={LIMITS.nameLength}
    bind:value={draft.value}
  />
  <button class="button main">Use the alias</button>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-3);
  }

  h2 {
    padding-right: var(--space-6);
    font-size: var(--text-xl);
  }
</style>
