<!-- What a page is pinned to: one thing at the table, and any number of places on maps. -->
<script lang="ts">
  import { newId } from '@dodeca/client';
  import type { ListedPage, Thing } from '@dodeca/protocol';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import { untrack } from 'svelte';
  import { useMapDesk } from '../../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Switch from '../../../ui/Switch.svelte';
  import { usePanels } from '../../frame/panels.svelte.ts';
  import { usePageContext } from '../fetching.svelte.ts';
  import { pickSpot } from '../pick-spot.ts';
  import Picker from './Picker.svelte';
  import { KIND_NAMES, useThings } from '../things.svelte.ts';

  const { page, close, ...given }: { id: string; page: ListedPage; close: () => void } = $props();
  const [top, desk, panels, things] = [useTabletop(), useMapDesk(), usePanels(), useThings()];

  const id = untrack(() => given.id);
  const context = usePageContext(id);
  void things.gather();

  const { scene } = $derived(top.table);
  const here = $derived(Object.entries(scene?.notes ?? {}).filter(([, pin]) => pin.page === id));
  const elsewhere = $derived(context()?.pins.filter((pin) => pin.scene !== scene?.id) ?? []);
  const about = $derived(
    things.all.find(({ kind, id }) => kind === page.about?.kind && id === page.about.id),
  );

  async function pinTo(to: Thing | null): Promise<void> {
    if ((await top.send({ type: 'pin-page', page: id, to })).ok && to) close();
  }

  /** A pin that is there already is moved. */
  async function place(note?: string): Promise<void> {
    const hint = `Click where “${page.title}” belongs.`;
    close();
    const spot = await pickSpot(desk, panels, hint);
    const pin = note ? { note } : { note: newId(), aside: true };
    if (spot) await top.send({ type: 'pin-to-map', page: id, ...spot, ...pin });
  }

  async function unpin(from: string, note: string): Promise<void> {
    // A page that came with its pin would go with it, unless it has been worked on.
    if ((await top.send({ type: 'file-page', page: id })).ok)
      await top.send({ type: 'erase', scene: from, kind: 'notes', ids: [note] });
  }
</script>

{#if page.about}
  <div>
    <b class="clipped">{about?.name ?? KIND_NAMES[page.about.kind]}</b>
    <button class="button" onclick={() => pinTo(null)}>Unpin</button>
  </div>
{/if}
{#if scene}
  {#each here as [note, { at, passage }] (note)}
    <div>
      <b class="clipped">On the map of {scene.name}</b>
      <button class="button" onclick={() => place(note)}>Move</button>
      <button class="button" onclick={() => unpin(scene.id, note)}>Unpin</button>
    </div>
    <Switch
      label="Part of the scene’s story"
      on={passage}
      flip={() =>
        top.send({ type: 'pin-to-map', page: id, scene: scene.id, note, at, aside: passage })}
    />
  {/each}
{/if}
{#each elsewhere as { scene: other, note } (`${other} ${note}`)}
  <div>
    <b class="clipped">On the map of {top.gm?.scenes[other]?.name}</b>
    <button class="button" onclick={() => unpin(other, note).then(close)}>Unpin</button>
  </div>
{/each}
<Picker
  label="Find something to pin it to"
  items={[
    ...(top.gm && scene
      ? [{ label: 'A spot on the map', icon: MapPin, choose: () => void place() }]
      : []),
    ...things.all.map(({ kind, id, name }) => ({
      label: name,
      detail: KIND_NAMES[kind],
      choose: () => void pinTo({ kind, id }),
    })),
  ]}
/>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  b {
    flex: 1;
  }
</style>
