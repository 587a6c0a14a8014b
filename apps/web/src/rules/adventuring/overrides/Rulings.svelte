<!-- For the GM: a modifier or a condition, each behind a button until it is wanted. -->
<script lang="ts">
  import Art from '../../../ui/Art.svelte';
  import Later from '../../../ui/Later.svelte';
  import type { Override } from './override.ts';

  const { override }: { override: Override } = $props();

  const FORMS = [
    { name: 'Modifier', art: 'scales', load: () => import('./AddModifier.svelte') },
    { name: 'Condition', art: 'hazard-sign', load: () => import('./SetCondition.svelte') },
  ];

  let open = $state.raw<(typeof FORMS)[number] | null>(null);
  let opener: HTMLElement | undefined;

  function done(): void {
    open = null;
    opener?.focus();
  }
</script>

<div class="rulings">
  {#each FORMS as form (form.name)}
    <button
      class={['button', { main: open === form }]}
      aria-expanded={open === form}
      onclick={({ currentTarget }) => {
        opener = currentTarget;
        open = open === form ? null : form;
      }}
    >
      <Art art={form.art} size={18} />
      {form.name}
    </button>
  {/each}
  {#if open}
    <div class="form"><Later load={open.load} props={{ override, done }} /></div>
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
