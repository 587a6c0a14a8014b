<!-- Turns gestures on the map into commands. -->
<script lang="ts">
  import { clampInside, type Door, offset, type Point, sameCell, snapped } from '@dodeca/maps';
  import type { CreatureId, SceneView } from '@dodeca/protocol';
  import { type Snippet, untrack } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { bindKeys } from '../../ui/keys.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import type { Inset } from '../drawing/camera.ts';
  import type { Touched } from '../drawing/hand.ts';
  import MapView from '../drawing/MapView.svelte';
  import { type Arrow, companions, type Piece } from '../drawing/pieces.ts';
  import type { Carry } from '../drawing/tokens/landing.ts';
  import type { MapTool } from '../drawing/tool.ts';
  import { useSelection } from '../selection.svelte.ts';
  import { barToDoor } from './door-reach.ts';
  import { mapKeys, OFF_THE_MAP } from './keys.ts';
  import { landFor } from './land.svelte.ts';
  import { useMapDesk } from './map-desk.svelte.ts';
  import type { Motion } from './motion.svelte.ts';
  import Ping from './Ping.svelte';
  import { Signals } from './signals.svelte.ts';
  import { boxSelect, ruler } from './simple-tools.ts';
  import ZoomBar from './ZoomBar.svelte';

  interface Props {
    scene: SceneView;
    pieces: Piece[];
    arrows: Arrow[];
    inset: Inset;
    motion: Motion;
    /** How far from the right edge the zoom's buttons are, in pixels; null for none. */
    zoomAt: number | null;
    onpick: (creature: CreatureId | null, adding: boolean) => void;
    onopen: (creature: CreatureId) => void;
    /** What is pinned to the map. */
    pins: Snippet<[{ arrivals: boolean; terse: boolean }]>;
    menu: Snippet<[{ touched: Touched; pixel: Point; signals: Signals; close: () => void }]>;
  }

  const { scene, pieces, arrows, inset, motion, zoomAt, onpick, onopen, pins, menu }: Props =
    $props();
  const [top, desk, selection] = [useTabletop(), useMapDesk(), useSelection()];
  const signals = new Signals(top, desk);

  let zoom = $state(1);
  let asked = $state.raw<{ touched: Touched; pixel: Point } | null>(null);

  const backstage = $derived(top.gm !== null && top.gm.partyScene !== scene.id);
  const building = $derived(desk.tool?.builds === true);
  const box = boxSelect(
    selection,
    () => pieces,
    () => (desk.mode = 'select'),
  );

  const inTheDark = $derived(scene.dark && scene.fog === 'sight' && !top.gm && top.mine.length > 0);
  $effect(() => {
    if (inTheDark)
      untrack(() =>
        notices.show({
          text: 'It is dark here. To see further, light a torch or a lantern on your sheet.',
          tone: 'plain',
        }),
      );
  });

  bindKeys(() => mapKeys({ top, desk, selection, pieces, move }), OFF_THE_MAP);

  function move(moves: { creature: CreatureId; to: Point }[]): void {
    desk.moved = moves.map(({ creature }) => creature);
    void motion.move(moves, desk.lifting || undefined);
  }

  function toolFor({ shiftKey }: MouseEvent): MapTool | null {
    if (desk.mode === 'ruler') return ruler(scene.layout, signals);
    if (desk.mode === 'ping') return { finish: ({ to }) => signals.ping(to) };
    return desk.mode === 'box' || (desk.mode === 'select' && shiftKey) ? box : desk.tool;
  }

  function tap({ creature, door }: Touched, adding: boolean): void {
    if (door && top.seat)
      void top.send({
        type: 'swing-door',
        scene: scene.id,
        door,
        open: !scene.layout.doors[door]?.open,
        lift: desk.lifting || undefined,
      });
    else onpick(creature, adding);
  }

  function drop({ creature, from, to }: Carry): void {
    const by = offset(to, from, -1);
    move(
      companions(pieces, creature).map((piece) => {
        const there = clampInside(scene.layout, offset(piece.at, by));
        const grid = sameCell(
          to,
          snapped(scene.layout.grid, to, top.table.creatures[creature]?.size),
        )
          ? scene.layout.grid
          : 'none';
        return { creature: piece.creature.id, to: snapped(grid, there, piece.creature.size) };
      }),
    );
  }

  function openMenu(touched: Touched, pixel: Point): void {
    // What a token's menu does would befall only one of those for whom a marker stands.
    const isMarker = pieces.some(({ members }) => members?.includes(touched.creature ?? ''));
    if (top.seat) asked = { touched: isMarker ? { ...touched, creature: null } : touched, pixel };
  }
</script>

{#if top.gm}<Later load={() => import('./GmKeys.svelte')} props={{ scene }} quiet />{/if}

<div class={['surface', { working: desk.mode !== 'select' }]}>
  <MapView
    bind:this={desk.map}
    bind:zoom
    {scene}
    {backstage}
    fighting={top.fight !== null}
    group={top.session.group ?? top.table.group}
    {building}
    land={landFor(scene.layout)}
    {pieces}
    {arrows}
    {inset}
    gm={top.gm !== null || top.session.past?.seesAll === true}
    clear={building || (backstage && desk.mode !== 'fog')}
    pinned={backstage ||
      building ||
      desk.firstEnd !== null ||
      desk.spot !== null ||
      signals.pings.size > 0 ||
      Object.keys({ ...scene.notes, ...scene.exits, ...scene.triggers }).length > 0}
    blows={motion.blows}
    marks={[...signals.rulers.values(), ...desk.marks]}
    snapping={desk.snapping}
    fetch={(path: string) => top.session.bitmap(path)}
    hands={{ toolFor, tap, drop, open: onopen, menu: openMenu }}
    barToDoor={(door: Door) => barToDoor(top, door)}
    ondrag={(id: CreatureId, at: Point | null) => motion.drag(id, at)}
  >
    {@render pins({ arrivals: backstage || building, terse: zoom < 0.5 })}
    {#each signals.pings as [id, ping] (id)}<Ping {...ping} />{/each}
    {#if desk.spot?.scene === scene.id}
      <Later load={() => import('./SpotMark.svelte')} props={{ at: desk.spot.at }} quiet />
    {/if}
  </MapView>
</div>

{#if zoomAt !== null}<ZoomBar {zoom} right={zoomAt} />{/if}

{#if asked}{@render menu({ ...asked, signals, close: () => (asked = null) })}{/if}

<style>
  .surface {
    height: 100%;
  }
  .working,
  .working :global(button) {
    cursor: crosshair;
  }
</style>
