<!-- Takes a map that the GM drops or pastes anywhere, and shows how its import is going. -->
<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Progress from '../../shell/uploads/Progress.svelte';
  import { useMapDesk } from '../board/map-desk.svelte.ts';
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

{#if importing.outcome || importing.uploads.list.length > 0}
  <section class="floating" aria-label="Import">
    <Progress uploads={importing.uploads} />
    {#if importing.outcome}
      {const { name, words, failed } = $derived(importing.outcome)}
      <div role={failed ? 'alert' : 'status'}>
        <b class="clipped">{failed ? `${name} was not imported` : name}</b>
        {#each words as sentence (sentence)}<p>{sentence}</p>{/each}
      </div>
      <button class="button" onclick={() => (importing.outcome = null)}>OK</button>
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
  section,
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  section {
    position: fixed;
    z-index: 40;
    inset: auto var(--space-4) 110px;
    max-width: 400px;
    margin: auto;
    padding: var(--space-4);
  }
  [role='alert'] b {
    color: var(--warn);
  }
  button {
    justify-self: end;
  }
</style>
