<script lang="ts">
  import type { CreatureId } from '@dodeca/protocol';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Art from '../../ui/Art.svelte';
  import Menu from '../../ui/Menu.svelte';

  const { creature }: { creature: CreatureId } = $props();
  const top = useTabletop();
</script>

{#each top.seat?.controls[creature]?.habits ?? [] as { id: habit, label, art, answers, answer } (habit)}
  {const chosen = $derived(answers.find(({ id }) => id === answer)?.label ?? '')}
  <div>
    <span class="quiet"><Art {art} size={20} /></span>
    <span class="label">{label}</span>
    <Menu
      label="{label}: {chosen}"
      items={answers.map(({ id, label }) => ({
        label,
        choose: () => void top.send({ type: 'set-habit', creature, habit, answer: id }),
      }))}
    >
      {#snippet trigger()}{chosen} <ChevronDown size={16} />{/snippet}
    </Menu>
  </div>
{/each}

<style>
  div {
    --hover: var(--raised);
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .label {
    flex: 1;
    font-size: var(--text-sm);
  }
</style>
