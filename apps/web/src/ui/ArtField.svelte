<script lang="ts">
  import Art from './Art.svelte';

  interface Props {
    label?: string;
    /** One without a name goes by its id. */
    arts: readonly (string | { art: string; name: string })[];
    picture: string;
  }

  let { label = 'Picture', arts, picture = $bindable() }: Props = $props();
  const id = $props.id();

  const named = $derived(
    arts.map((art) => (typeof art === 'string' ? { art, name: art.replaceAll('-', ' ') } : art)),
  );
</script>

<div role="radiogroup" aria-labelledby={id}>
  <span {id}>{label}</span>
  {#each named as { art, name } (art)}
    <label class="choice" title={name}>
      <input
        class="unseen"
        type="radio"
        name={id}
        value={art}
        aria-label={name}
        bind:group={picture}
      />
      <Art {art} size={28} />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--touch), 1fr));
    align-content: start;
    gap: var(--space-1);
  }

  span {
    grid-column: 1 / -1;
    color: var(--text-2);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--touch);
    border-radius: var(--radius-md);
    cursor: pointer;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--gold);
    outline-offset: 2px;
  }
</style>
