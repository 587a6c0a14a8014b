<script lang="ts">
  import { ROLL_LIMITS } from '@dodeca/adventuring/public';

  let { tn = $bindable(), label }: { tn: number | null; label: string } = $props();
</script>

<input
  class="field"
  aria-label={label}
  placeholder="TN"
  inputmode="numeric"
  autocomplete="off"
  maxlength={String(ROLL_LIMITS.tn).length}
  bind:value={
    () => String(tn ?? ''),
    (text: string) => {
      const digits = text.replace(/\D/g, '');
      tn = digits === '' ? null : Number(digits);
    }
  }
/>

<style>
  input {
    flex: none;
    width: 56px;
    padding: 0;
    font-weight: 700;
    text-align: center;
  }

  :global(.paper) input::placeholder {
    color: var(--ink-2);
  }
</style>
