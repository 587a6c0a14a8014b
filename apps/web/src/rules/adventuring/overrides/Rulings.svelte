<!-- For the GM: a modifier or a condition, each behind a button until it is wanted. -->
<script lang="ts">
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import Later from '../../../ui/Later.svelte';
  import type { Override } from './override.ts';

  const { override }: { override: Override } = $props();
  const panels = usePanels();

  let open = $state(false);
  let opener = $state<HTMLElement>();

  function done(): void {
    open = false;
    opener?.focus();
  }
</script>

<div class="rulings">
  <button
    class={['button', { main: open }]}
    aria-expanded={open}
    bind:this={opener}
    onclick={() => (open = !open)}
  >
    <Art art="scales" size={18} /> Modifier
  </button>
  <button class="button" onclick={() => panels.rule('Condition', [override.creature])}>
    <Art art="hazard-sign" size={18} /> Condition
  </button>
  {#if open}
    <div class="form">
      <Later load={() => import('./AddModifier.svelte')} props={{ override, done }} />
    </div>
  {/if}
</div>

<style>
  .rulings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    margin-top: calc(6px - var(--space-4));
  }

  .form {
    grid-column: 1 / -1;
  }
</style>
