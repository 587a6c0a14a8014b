<script lang="ts">
  import Art from './Art.svelte';

  let { arts, picture = $bindable() }: { arts: readonly string[]; picture: string } = $props();
</script>

<fieldset>
  <legend>Picture</legend>
  <div>
    {#each arts as art (art)}
      <label class="choice">
        <input
          class="unseen"
          type="radio"
          name="picture"
          value={art}
          aria-label={art.replaceAll('-', ' ')}
          bind:group={picture}
        />
        <Art {art} size={28} />
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0;
    color: var(--text-2);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--touch), 1fr));
    gap: var(--space-1);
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
