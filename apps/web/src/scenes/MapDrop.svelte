<!-- Takes a map that the GM drops or pastes anywhere, and shows how its import is going. -->
<script lang="ts">
  import { useMapDesk } from '../board/map-desk.svelte.ts';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import { importing } from './importing.svelte.ts';

  const [top, desk] = [useTabletop(), useMapDesk()];

  let hovering = $state(false);

  /** A dialog may want the file for itself. */
  const isForMap = ({ defaultPrevented }: Event): boolean =>
    !defaultPrevented && (desk.listing || !document.querySelector('[role="dialog"]'));

  function hover(event: DragEvent): void {
    hovering = isForMap(event) && event.dataTransfer?.types.includes('Files') === true;
    if (hovering) event.preventDefault();
  }

  function take(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    hovering = false;
    if (!file || !isForMap(event)) return;
    event.preventDefault();
    void importing.start(top, desk, file);
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={() => (hovering = false)}
  ondrop={(event: DragEvent) => take(event, event.dataTransfer)}
  onpaste={(event: ClipboardEvent) => take(event, event.clipboardData)}
/>

{#if hovering}<p class="drop display">Drop it to make a scene</p>{/if}

{#if importing.status}
  {const { name, share, words, failed } = $derived(importing.status)}
  <section class="floating" role={failed ? 'alert' : 'status'} aria-label="Import">
    <b class="clipped">{failed ? `${name} was not imported` : name}</b>
    {#if share < 1}
      <progress value={share} aria-label="Importing"></progress>
    {:else}
      {#each words as sentence (sentence)}<p>{sentence}</p>{/each}
      <button class="button" onclick={() => (importing.status = null)}>OK</button>
    {/if}
  </section>
{/if}

<style>
  .drop {
    position: fixed;
    z-index: 70;
    inset: var(--space-4);
    display: grid;
    place-items: center;
    border: 3px dashed var(--gold);
    border-radius: var(--radius-xl);
    background: #0b090db8;
    font-size: var(--text-2xl);
    pointer-events: none;
  }
  section {
    position: fixed;
    z-index: 40;
    inset: auto var(--space-4) 110px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    max-width: 400px;
    margin: auto;
    padding: var(--space-4);
  }
  [role='alert'] b {
    color: var(--warn);
  }
  progress {
    width: 100%;
    accent-color: var(--gold);
  }
  button {
    justify-self: end;
  }
</style>
