<!-- What the GM can do with the selected creatures, or with the monsters that have yet to act. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import CreatureMenu from '../creatures/CreatureMenu.svelte';
  import HideButton from '../creatures/HideButton.svelte';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Avatar from '../ui/Avatar.svelte';
  import { useChoices } from './choices.ts';
  import OrderBar from './OrderBar.svelte';

  const top = useTabletop();
  const { monsters: choice } = useChoices();

  const shown = $derived(top.selected.length > 0 ? top.selected : choice.group);
  const title = $derived.by(() => {
    if (shown.length === 1) return shown[0]?.name;
    return `${shown.length} ${shown.every(({ side }) => side === 'foes') ? 'monsters' : 'creatures'}`;
  });
  const note = $derived.by(() => {
    if (choice.group.length === 0) return shown.length === 1 ? shown[0]?.health.word : 'selected';
    if (choice.group.length < shown.length) return `${choice.group.length} can take an order`;
    return choice.unordered > 0 ? 'awaiting orders' : 'yet to act';
  });
</script>

{#if shown.length > 0}
  <section class="floating" aria-label="Orders">
    <div class="who">
      <span class="faces">
        {#each shown.slice(0, 3) as creature (creature.id)}
          <Avatar who={creature} size={36} hidden={creature.hidden} />
        {/each}
      </span>
      <div>
        <h2 class="clipped">{title}</h2>
        <small class="quiet">{note}</small>
      </div>
    </div>
    {#if choice.group.length > 0}<OrderBar />{/if}
    {#if top.selected.length > 0}
      <span class="tools">
        <HideButton creatures={top.selected} />
        <CreatureMenu creatures={top.selected} />
        <button class="button bare square" aria-label="Deselect" onclick={() => top.select(null)}>
          <X size={18} />
        </button>
      </span>
    {/if}
  </section>
{/if}

<style>
  section,
  .who,
  .faces,
  .tools {
    display: flex;
    align-items: center;
  }

  section {
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
    padding: 13px 14px;
    pointer-events: auto;
  }

  .who {
    gap: 10px;
    max-width: 240px;
    padding-right: var(--space-3);
    border-right: 1px solid var(--line);
  }

  .who div {
    min-width: 0;
  }

  .faces > :global(* + *) {
    margin-left: -16px;
  }

  h2 {
    padding-block: 1px;
    font-size: var(--text-lg);
  }

  small {
    display: block;
    font-size: var(--text-xs);
  }
</style>
