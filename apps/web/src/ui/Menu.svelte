<!-- A menu's button. The list and the code that places it are no part of the first load. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { listCommands } from './commands.svelte.ts';
  import { fetchAhead } from './lazy.ts';
  import type { MenuItem } from './menu-item.ts';
  import Unfetched from './Unfetched.svelte';

  interface Props {
    /** The button's accessible name. */
    label: string;
    trigger: Snippet;
    class?: string;
    items: MenuItem[];
    open?: boolean;
    /** The search finds its items too. */
    listed?: boolean;
  }

  let {
    label,
    trigger,
    class: look = 'button',
    items,
    open = $bindable(false),
    listed = false,
  }: Props = $props();

  let anchor = $state<HTMLElement>();
  let wanted = $state(false);

  listCommands(() => (listed ? items : []));

  $effect(() => {
    if (open) wanted = true;
  });

  $effect(() => fetchAhead(() => import('./MenuList.svelte')));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    open = true;
  }
</script>

<button
  bind:this={anchor}
  type="button"
  class={look}
  aria-label={label}
  aria-haspopup="menu"
  aria-expanded={open}
  onpointerenter={() => (wanted = true)}
  onfocus={() => (wanted = true)}
  onclick={() => (open = !open)}
  {onkeydown}
>
  {@render trigger()}
</button>
{#if wanted && anchor}
  {#await import('./MenuList.svelte') then { default: MenuList }}
    <MenuList {anchor} {items} bind:open />
  {:catch}
    {#if open}<Unfetched />{/if}
  {/await}
{/if}
