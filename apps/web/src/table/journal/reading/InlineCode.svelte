<!-- Code within a line. If it reads `dice: 2d6`, it is a button that rolls. -->
<script lang="ts">
  import { parseFormula } from '@dodeca/dice';
  import Dices from '@lucide/svelte/icons/dices';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { canWrite } from '../readers.ts';

  const { text }: { text: string } = $props();
  const top = useTabletop();

  const [, written = ''] = $derived(/^dice(?:-mod|\+|-)?:([^|]+)/i.exec(text) ?? []);
  const formula = $derived(written.trim());
</script>

{#if !formula || !parseFormula(formula).ok}<code>{text}</code>
{:else if canWrite(top)}<button
    type="button"
    class="button"
    aria-label="Roll {formula}"
    onclick={() => top.send({ type: 'roll', formula })}
  >
    <Dices size={16} />{formula}
  </button>
{:else}{formula}{/if}

<style>
  button {
    gap: 6px;
    padding: 0 10px;
    font-size: var(--text-sm);
    vertical-align: middle;
  }
</style>
