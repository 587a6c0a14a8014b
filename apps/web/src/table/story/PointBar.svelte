<!-- The GM points at what a button of the story means, on the map or in a list. -->
<script lang="ts">
  import {
    along,
    cellAt,
    cellCentre,
    distanceToLine,
    isFloor,
    normalOf,
    offset,
    type Point,
    straightDistance,
  } from '@dodeca/maps';
  import type { SceneView } from '@dodeca/protocol';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { DOOR_NAMES } from '../../map/drawing/door-names.ts';
  import { nearestOf } from '../../map/drawing/nearest.ts';
  import type { Stroke } from '../../map/drawing/tool.ts';
  import Bar from '../../map/tools/Bar.svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useBookmark } from './bookmark.svelte.ts';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk, panels, bookmark] = [useTabletop(), useMapDesk(), usePanels(), useBookmark()];

  const HINTS = {
    door: 'Click the door that it opens.',
    monsters: 'Click each monster that it means.',
    fight: 'Click each monster of the fight, and the floor where the party is to stand.',
  };
  const WAYS = ['east', 'south', 'west', 'north'];

  const pointing = $derived(desk.pointing?.scene === scene.id ? desk.pointing : null);
  const note = $derived(scene.notes[pointing?.note ?? '']);
  const foes = $derived(
    Object.fromEntries(
      top.strangers.flatMap(({ id, name, size }) => {
        const cell = top.table.tokens[id];
        return cell ? [[id, { name, size, at: cellCentre(cell) }]] : [];
      }),
    ),
  );

  const listed = $derived.by(() => {
    const from = note?.at ?? scene.layout.starts.party;
    const things =
      pointing?.at === 'door'
        ? Object.entries(scene.layout.doors).map(([id, { kind, line }]) => ({
            id,
            name: DOOR_NAMES[kind],
            at: along(line, 0.5),
          }))
        : Object.entries(foes).map(([id, foe]) => ({ id, ...foe }));
    return things
      .map(({ id, name, at }) => ({ id, name, at, away: straightDistance(at, from) }))
      .sort((a, b) => a.away - b.away)
      .map(({ id, name, at, away }) => ({
        id,
        words: `${name}, ${Math.round(away)} to the ${wayTo(from, at)}`,
      }));
  });

  const wayTo = ([left, up]: Point, [x, y]: Point): string | undefined =>
    WAYS.at(Math.round(Math.atan2(y - up, x - left) / (Math.PI / 2)));

  function choose(id: string): void {
    if (!pointing) return;
    const { at, chosen } = pointing;
    const toggled = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
    desk.pointing = { ...pointing, chosen: at === 'door' ? [id] : toggled };
  }

  function finish({ from, reach, isTap }: Stroke): void {
    if (!pointing || !isTap) return;
    const id =
      pointing.at === 'door'
        ? nearestOf(scene.layout.doors, ({ line }) => distanceToLine(from, line), reach + 0.3)
        : nearestOf(foes, ({ at, size }) => straightDistance(from, at) - size / 2, reach / 2);
    if (id !== null) choose(id);
    else if (pointing.at === 'fight' && isFloor(scene.layout, cellAt(from)))
      desk.pointing = { ...pointing, place: cellAt(from) };
  }

  desk.hold(() => ({ finish }));

  const stop = (): void => void (desk.mode = 'select');

  $effect(() => {
    if (!pointing || (pointing.note && !note)) stop();
  });

  /** Where a page is pinned that had no pin: on the floor by the door, or by the first monster. */
  function placeBy(id: string): Point {
    const line = scene.layout.doors[id]?.line;
    if (!line) return offset(foes[id]?.at ?? [0.5, 0.5], [-0.45, -0.45]);
    const middle = along(line, 0.5);
    const sides = [0.9, -0.9].map((away) => offset(middle, normalOf(line), away));
    return sides.find((side) => isFloor(scene.layout, cellAt(side))) ?? middle;
  }

  async function save(): Promise<void> {
    if (!pointing) return;
    const { at, page, link, chosen, place } = pointing;
    const pin = { scene: scene.id, note: pointing.note ?? page };
    if (!pointing.note) {
      const where = { at: placeBy(chosen[0] ?? ''), aside: true };
      if (!(await top.send({ type: 'pin-to-map', page, ...pin, ...where })).ok) return;
    }
    const meaning = at === 'door' ? { door: chosen[0] ?? '' } : { monsters: chosen, place };
    if (!(await top.send({ type: 'point-button', ...pin, link, meaning })).ok) return;
    stop();
    // It was put aside for the pointing, unless it is read beside the map.
    if (!(bookmark.open && bookmark.passage === pin.note) && panels.kept?.id !== page)
      panels.openPage(page);
  }
</script>

{#if pointing}
  <Bar label="Pointing" hint="“{pointing.words}”: {HINTS[pointing.at]}">
    <select
      class="field"
      aria-label="Choose from a list"
      value=""
      onchange={({ currentTarget: list }) => {
        choose(list.value);
        list.value = '';
      }}
    >
      <option value="" disabled>{pointing.chosen.length} chosen</option>
      {#each listed as { id, words } (id)}
        <option value={id}>{pointing.chosen.includes(id) ? '✓ ' : ''}{words}</option>
      {/each}
    </select>
    <button class="button bare" onclick={stop}>Cancel</button>
    <button class="button main" disabled={pointing.chosen.length === 0} onclick={save}>
      Done
    </button>
  </Bar>
{/if}

<style>
  select {
    width: 11em;
  }
</style>
