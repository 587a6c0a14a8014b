<!-- A whole number, stepped or typed. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Fault from './Fault.svelte';

  interface Props {
    label: string;
    value: number | undefined;
    least?: number;
    most: number;
    /** What it means to leave it empty, where that is allowed: one step below the least. */
    none?: string;
    /** The number that an empty one stands for, where there is one. */
    from?: number;
    fault?: string | undefined;
  }

  let {
    label,
    value = $bindable(),
    least = 1,
    most,
    none,
    from = least - 1,
    fault,
  }: Props = $props();

  const id = $props.id();

  function step(by: number): void {
    const next = Math.round(value ?? from) + by;
    value = next < least && none ? undefined : Math.max(least, Math.min(most, next));
  }
</script>

<div>
  <label for={id}>{label}</label>
  <span class={['field', { wrong: fault }]}>
    <button type="button" tabindex="-1" aria-label="Less" onclick={() => step(-1)}>
      <Minus size={16} />
    </button>
    <input
      {id}
      type="number"
      inputmode={least < 0 ? undefined : 'numeric'}
      placeholder={none}
      aria-invalid={fault !== undefined}
      aria-describedby="{id}-fault"
      bind:value={() => value, (typed: number | null | undefined) => (value = typed ?? undefined)}
    />
    <button type="button" tabindex="-1" aria-label="More" onclick={() => step(1)}>
      <Plus size={16} />
    </button>
  </span>
  <Fault id="{id}-fault" {label} {fault} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    min-width: 140px;
  }

  .field {
    display: flex;
    padding: 0;
    border: 0;
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  .wrong {
    box-shadow: inset 0 0 0 1px var(--warn);
  }

  button {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--touch);
  }

  input {
    width: 100%;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 700;
    text-align: center;
  }

  input::placeholder {
    color: var(--text-3);
    font-size: var(--text-sm);
    font-weight: 400;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
