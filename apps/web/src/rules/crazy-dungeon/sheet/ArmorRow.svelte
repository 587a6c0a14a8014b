<script lang="ts">
  import {
    ARMOR,
    ARMOR_IDS,
    type ArmorId,
    type DungeonCommand,
    type SheetView,
  } from '@dodeca/crazy-dungeon/public';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Override } from '../../adventuring/overrides/override.ts';
  import Figure from '../../adventuring/sheet/Figure.svelte';
  import Row from '../../adventuring/sheet/Row.svelte';

  const CHOICES = [
    { id: null, name: 'None' },
    ...ARMOR_IDS.map((id) => ({ id, name: ARMOR[id].name })),
  ];

  const { sheet, override }: { sheet: SheetView; override: Override<DungeonCommand> | null } =
    $props();
  const { armor } = $derived(sheet.defence);
  const summary = $derived(
    armor ? [armor.suit, `stops ${armor.stops}`].filter(Boolean).join(', ') : 'None',
  );

  let choosing = $state(false);
  let opener = $state<HTMLButtonElement>();

  function wear(id: ArmorId | null): void {
    choosing = false;
    opener?.focus();
    void override?.({ type: 'set-armor', armor: id });
  }
</script>

<Row art={sheet.defence.art} name="Armour">
  {#if !override}
    {summary}
  {:else if sheet.kind === 'monster'}
    {armor?.suit ? `${armor.suit}, stops` : 'Stops'}<Figure
      number="armor"
      label="Armour"
      value={armor?.stops ?? 0}
      {override}
    />
  {:else}
    <button
      class="opener"
      aria-label="Armour worn: {summary}"
      aria-expanded={choosing}
      bind:this={opener}
      onclick={() => (choosing = !choosing)}
    >
      {summary}
      <ChevronDown size={16} />
    </button>
  {/if}
</Row>
{#if override && choosing && sheet.kind === 'hero'}
  <li class="suits">
    {#each CHOICES as { id, name } (id)}
      <button
        class={['button', { main: id === sheet.worn }]}
        aria-pressed={id === sheet.worn}
        onclick={() => wear(id)}
      >
        {name}
      </button>
    {/each}
  </li>
{/if}

<style>
  .opener {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--touch);
  }

  .suits {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }
</style>
