<!-- The GM's notes, and where newcomers to the scene are put. -->
<script lang="ts">
  import { along, cellCentre, type Point, straightDistance } from '@dodeca/maps';
  import type { NoteView, SceneView } from '@dodeca/protocol';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Flag from '@lucide/svelte/icons/flag';
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import Pin from '../../map/drawing/Pin.svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import ExitPins from '../dungeon/ExitPins.svelte';
  import TriggerPins from '../dungeon/TriggerPins.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useBookmark } from '../story/bookmark.svelte.ts';

  const { scene, arrivals, terse }: { scene: SceneView; arrivals: boolean; terse: boolean } =
    $props();
  const [top, desk] = [useTabletop(), useMapDesk()];
  const [bookmark, panels] = [useBookmark(), usePanels()];

  const pointing = $derived(desk.mode === 'point' ? desk.pointing : null);

  function placeOf(id: string): Point | undefined {
    const [door, cell] = [scene.layout.doors[id], top.table.tokens[id]];
    return door ? along(door.line, 0.5) : cell && cellCentre(cell);
  }

  /** The story has a button of its own, so its pins need not cover the heroes. */
  const givesWay = (note: NoteView): boolean =>
    desk.mode === 'select' &&
    note.passage &&
    (top.fight !== null ||
      top.heroes.some((hero) => {
        const at = top.table.tokens[hero.id];
        return at && straightDistance(cellCentre(at), note.at) < 1.5;
      }));

  function open(id: string, { passage, page }: NoteView): void {
    if (passage) {
      bookmark.turnTo(id);
      panels.show('story');
    } else panels.openPage(page);
  }
</script>

<TriggerPins {scene} {terse} />
<ExitPins {scene} {terse} />
{#each Object.entries(scene.notes).filter(([, note]) => !givesWay(note)) as [id, note] (id)}
  {const title = $derived(note.title)}
  <Pin at={note.at}>
    <button
      data-control={desk.mode === 'select' || undefined}
      class={{ current: bookmark.open && bookmark.passage === id }}
      aria-label="Note: {title}"
      {title}
      onclick={() => desk.mode === 'select' && open(id, note)}
    >
      <StickyNote size={14} />
      {#if note.passage && parseInt(title) >= 0}{parseInt(title)}{:else if !terse}<span
          class="clipped"
        >
          {title}
        </span>{/if}
    </button>
  </Pin>
{/each}
{#each pointing?.chosen ?? [] as id (id)}
  {const at = $derived(placeOf(id))}
  {#if at}<Pin {at}><p class="chosen"><Crosshair size={14} aria-label="Chosen" /></p></Pin>{/if}
{/each}
{#if pointing?.place}
  <Pin at={cellCentre(pointing.place)}><p class="chosen"><Flag size={14} /> Party</p></Pin>
{/if}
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
  .current {
    background: var(--paper);
    color: var(--ink);
  }

  .chosen {
    background: var(--gold);
    color: var(--ink);
  }
  .party {
    color: var(--ally);
  }
  .foes {
    color: var(--foe);
  }
</style>
