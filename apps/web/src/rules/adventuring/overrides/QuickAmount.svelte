<script lang="ts">
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { typedNumber, type Override } from './override.ts';

  const { override }: { override: Override } = $props();

  const draft = useDraft(
    () => `amount:${override.creature}`,
    () => '',
  );
  let field = $state<HTMLInputElement>();

  async function apply(type: 'hurt' | 'heal'): Promise<void> {
    if (draft.value.trim() === '') field?.focus();
    else await draft.submit((typed) => override({ type, amount: typedNumber(typed) }));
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
    inputmode="numeric"
    autocomplete="off"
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
    grid-template-columns: repeat(3, 1fr);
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
