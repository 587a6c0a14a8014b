<!-- The GM's notes, and where newcomers to the scene are put. -->
<script lang="ts">
  import { passageOf } from '../story/story.ts';
  import { cellCentre, type Note, straightDistance } from '@dodeca/maps';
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

  /** The story has a button of its own, so its pins need not cover the heroes. */
  const givesWay = (id: string, note: Note): boolean =>
    desk.mode === 'select' &&
    passageOf(id, note) !== null &&
    (top.fight !== null ||
      top.heroes.some((hero) => {
        const at = top.table.tokens[hero.id];
        return at && straightDistance(cellCentre(at), note.at) < 1.5;
      }));

  function open(id: string, note: Note): void {
    if (passageOf(id, note)) top.story = { passage: id, open: true };
    else writeNote(top, desk, scene.id, note, id);
  }
</script>

{#each Object.entries(notes).filter(([id, note]) => !givesWay(id, note)) as [id, note] (id)}
  {const title = $derived(passageOf(id, note)?.title)}
  <Pin at={note.at}>
    <button
      data-control={desk.mode === 'select' || undefined}
      class={{ current: top.story.open && top.story.passage === id }}
      aria-label="Note: {title ?? note.text}"
      title={title ?? note.text}
      onclick={() => desk.mode === 'select' && open(id, note)}
    >
      <StickyNote size={14} />
      {#if title && parseInt(title) >= 0}{parseInt(title)}{:else if !terse}<span class="clipped">
          {title ?? note.text}
        </span>{/if}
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
  .current {
    background: var(--paper);
    color: var(--ink);
  }

  .party {
    color: var(--ally);
  }
  .foes {
    color: var(--foe);
  }
</style>
