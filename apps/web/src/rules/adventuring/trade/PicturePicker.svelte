<script lang="ts">
  import Art from '../../../ui/Art.svelte';
  import { ITEM_PICTURES } from './item-art.ts';

  let { label, picked = $bindable() }: { label: string; picked: string } = $props();
  const id = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each ITEM_PICTURES as { art, name } (art)}
    <label class="choice" title={name}>
      <input
        class="unseen"
        type="radio"
        name={id}
        aria-label={name}
        value={art}
        bind:group={picked}
      />
      <Art {art} size={30} />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fill, minmax(var(--touch), 1fr));
    gap: var(--space-1);
  }

  .choice {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--touch);
    cursor: pointer;
  }

  .choice:has(:focus-visible) {
    box-shadow: var(--focus-ring);
  }
</style>
