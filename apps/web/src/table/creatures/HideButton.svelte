<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { listOf } from '../../ui/words.ts';

  const { creatures, named = false }: { creatures: CreatureView[]; named?: boolean } = $props();
  const top = useTabletop();

  const on = $derived(!creatures.every(({ concealed }) => concealed));
  const label = $derived(`${on ? 'Hide' : 'Reveal'} ${listOf(creatures.map(({ name }) => name))}`);
</script>

<button
  class={['button bare', named ? 'named' : 'square']}
  aria-label={label}
  title={label}
  onclick={() => top.send({ type: 'hide', creatures: creatures.map(({ id }) => id), on })}
>
  {#if on}<Eye size={18} />{:else}<EyeOff size={18} />{/if}
  {#if named}{on ? 'Hide' : 'Reveal'}{/if}
</button>
