<!-- A number in a grid. Text that is no number is kept as it is, for the check to name. -->
<script lang="ts">
  import { typedNumber } from '../../adventuring/overrides/override.ts';

  interface Props {
    label: string;
    value: number | string | null | undefined;
    invalid: boolean;
    placeholder?: string;
  }

  let { label, value = $bindable(), invalid, placeholder }: Props = $props();

  let typed = $state('');

  function valueOf(text: string): number | string | null {
    if (text.trim() === '') return null;
    return Number.isFinite(typedNumber(text)) ? typedNumber(text) : text;
  }

  function type(text: string): void {
    [typed, value] = [text, valueOf(text)];
  }
</script>

<input
  class="field"
  aria-label={label}
  aria-invalid={invalid}
  inputmode="numeric"
  autocomplete="off"
  {placeholder}
  bind:value={() => (valueOf(typed) === value ? typed : String(value ?? '')), type}
  onfocus={({ currentTarget }) => currentTarget.select()}
/>

<style>
  input {
    padding: 0;
    border-color: var(--line);
    text-align: center;
  }

  [aria-invalid='true'] {
    border-color: var(--warn);
    background: var(--warn-wash);
    box-shadow: 0 0 0 1px var(--warn);
  }
</style>
