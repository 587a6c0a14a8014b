<!-- An amount, and the buttons that deal it as damage or as healing. -->
<script lang="ts">
  import type { CreatureId } from '@dodeca/protocol';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { useDraft } from '../../../ui/drafts.svelte.ts';

  interface Props extends HTMLInputAttributes {
    creatures: CreatureId[];
    /** Says whether it was accepted. */
    deal: (type: 'hurt' | 'heal', typed: string) => Promise<boolean>;
    done?: (() => void) | undefined;
  }

  const { creatures, deal, done, ...attributes }: Props = $props();

  const draft = useDraft(
    () => `amount:${creatures.join()}`,
    () => '',
  );
  let field = $state<HTMLInputElement>();

  async function apply(type: 'hurt' | 'heal'): Promise<void> {
    if (draft.value.trim() === '') field?.focus();
    else if (await draft.submit((typed) => deal(type, typed))) done?.();
  }
</script>

<form
  onsubmit={(event) => {
    event.preventDefault();
    void apply('hurt');
  }}
>
  <input
    class="field"
    aria-label="Amount"
    placeholder="Amount"
    autocomplete="off"
    {...attributes}
    bind:this={field}
    bind:value={draft.value}
  />
  <button class="button"><span class="hurt">Damage</span></button>
  <button class="button" type="button" onclick={() => apply('heal')}>
    <span class="heal">Heal</span>
  </button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1.3fr) 1fr 1fr;
    gap: 6px;
  }

  form .field::placeholder {
    color: var(--ink-2);
  }

  .hurt {
    color: var(--ink-warn);
  }

  .heal {
    color: var(--ink-good);
  }
</style>
