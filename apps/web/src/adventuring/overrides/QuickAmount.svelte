<script lang="ts">
  import { typedNumber, type Override } from './override.ts';

  const { override }: { override: Override } = $props();

  let amount = $state('');
  let field = $state<HTMLInputElement>();

  async function apply(type: 'hurt' | 'heal'): Promise<void> {
    const typed = amount;
    if (typed.trim() === '') {
      field?.focus();
      return;
    }
    // Emptied at once, so that a double click deals it once.
    amount = '';
    if (!(await override({ type, amount: typedNumber(typed) }))) amount ||= typed;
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
    bind:value={amount}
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
