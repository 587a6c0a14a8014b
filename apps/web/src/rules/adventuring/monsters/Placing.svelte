<!-- How the next monsters are placed. -->
<script lang="ts">
  import { LIMITS } from '@dodeca/protocol';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  let { count = $bindable(), hidden = $bindable() }: { count: number; hidden: boolean } = $props();

  let typed = $state<number | null>(count);

  function type(value: number | null): void {
    typed = value;
    count = Math.min(Math.max(Math.round(value ?? 1), 1), LIMITS.placedAtOnce);
  }

  function step(by: number): void {
    type(count + by);
    typed = count;
  }
</script>

<label class="quiet"><input type="checkbox" bind:checked={hidden} /> Hidden</label>
<button class="button bare square" aria-label="Fewer" onclick={() => step(-1)}>
  <Minus size={16} />
</button>
<input
  class="field"
  type="number"
  aria-label="How many"
  min="1"
  max={LIMITS.placedAtOnce}
  bind:value={() => typed, type}
/>
<button class="button bare square" aria-label="More" onclick={() => step(1)}>
  <Plus size={16} />
</button>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--touch);
    font-weight: 600;
    accent-color: var(--gold);
  }

  .field {
    width: 44px;
    padding: 0;
    font-weight: 700;
    text-align: center;
  }

  .field::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
