<!-- The GM's notes, and where newcomers to the scene are put. -->
<script lang="ts">
  import { cellCentre } from '@dodeca/maps';
  import type { SceneView } from '@dodeca/protocol';
  import Flag from '@lucide/svelte/icons/flag';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import Pin from '../map/Pin.svelte';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import { useMapDesk } from './map-desk.svelte.ts';
  import { writeNote } from './notes.ts';

  const { scene, arrivals, terse }: { scene: SceneView; arrivals: boolean; terse: boolean } =
    $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  const notes = $derived(scene.layout.notes);
</script>

{#each Object.entries(notes) as [id, note] (id)}
  <Pin at={note.at}>
    <button
      data-control={desk.mode === 'select' || undefined}
      aria-label="Note: {note.text}"
      title={note.text}
      onclick={() => desk.mode === 'select' && writeNote(top, desk, scene.id, note, id)}
    >
      <StickyNote size={14} />
      {#if !terse}<span class="clipped">{note.text}</span>{/if}
    </button>
  </Pin>
{/each}
{#each arrivals ? (['party', 'foes'] as const) : [] as side (side)}
  <Pin at={cellCentre(scene.layout.starts[side])}>
    <p class={side}><Flag size={14} /> {side === 'party' ? 'Party' : 'Monsters'}</p>
  </Pin>
{/each}

<style>
  button,
  p {
    display: flex;
    align-items: center;
    gap: 5px;
    max-width: 150px;
    padding: 5px 7px;
    border-radius: var(--radius-sm);
    background: #141118d9;
    color: var(--text-2);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  button {
    pointer-events: auto;
  }
  button :global(svg) {
    flex: none;
  }
  .party {
    color: var(--ally);
  }
  .foes {
    color: var(--foe);
  }
</style>
