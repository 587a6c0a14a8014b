<!-- Those whom an area picks. A press drops one or takes it back, and a menu adds others. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Menu from '../../ui/Menu.svelte';
  import Tick from '../../ui/Tick.svelte';
  import type { AreaChoice } from './area-choice.svelte.ts';

  const { choice }: { choice: AreaChoice } = $props();

  const others = $derived(
    choice.among
      .filter((each) => !choice.listed.includes(each))
      .map((each) => ({ id: each.id, label: each.name, choose: () => choice.toggle(each) })),
  );
</script>

<div role="group" aria-label="Under the area">
  {#if others.length > 0}
    <Menu label="Add a creature" class="button bare" items={others}>
      {#snippet trigger()}<Plus size={16} /> Add{/snippet}
    </Menu>
  {/if}
  {#each choice.listed as creature (creature.id)}
    {const on = $derived(choice.picked.includes(creature))}
    <button class="choice" aria-pressed={on} onclick={() => choice.toggle(creature)}>
      <Tick {on} />{creature.name}{creature.hidden ? ', hidden' : ''}
    </button>
  {:else}
    <p class="quiet">Nobody is under it.</p>
  {/each}
  {#if choice.listed.length > choice.most}<p class="quiet">It takes {choice.most} at most.</p>{/if}
</div>

<style>
  /* One row of a set width, so that the map keeps still as creatures come and go. */
  div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    width: min(560px, 100vw - 24px);
    min-height: var(--touch);
    padding: 0 2px 2px;
    overflow-x: auto;
  }

  div > :global(*) {
    flex: none;
  }

  .choice {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding: 0 var(--space-2);
  }
</style>
