<script lang="ts">
  import { ROLL_LIMITS } from '@dodeca/adventuring/public';
  import type { Modifier } from '@dodeca/protocol';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { signed } from '../../../ui/words.ts';

  let { modifier = $bindable() }: { modifier: Modifier } = $props();
</script>

<div role="group" aria-label="Extra modifier">
  <button
    class="button square"
    aria-label="One less"
    disabled={modifier.amount <= -ROLL_LIMITS.modifier}
    onclick={() => modifier.amount--}
  >
    <Minus size={16} />
  </button>
  <output>{signed(modifier.amount)}</output>
  <button
    class="button square"
    aria-label="One more"
    disabled={modifier.amount >= ROLL_LIMITS.modifier}
    onclick={() => modifier.amount++}
  >
    <Plus size={16} />
  </button>
  <input
    class="field"
    aria-label="The modifier’s name"
    placeholder="Modifier, such as Fog"
    maxlength={ROLL_LIMITS.nameLength}
    bind:value={modifier.name}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  output {
    flex: none;
    width: 32px;
    font-weight: 700;
    text-align: center;
  }
</style>
