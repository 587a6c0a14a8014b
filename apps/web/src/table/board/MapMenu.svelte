<!-- What can be done with a token, a door or a place. -->
<script lang="ts">
  import { newId } from '@dodeca/client';
  import {
    boxAround,
    covers,
    type Door,
    DOOR_KINDS,
    doorsIn,
    endsOf,
    grown,
    isInside,
    placeAround,
    type Point,
    ringOfBox,
    snapped,
  } from '@dodeca/maps';
  import type { Command, SceneView } from '@dodeca/protocol';
  import Radio from '@lucide/svelte/icons/radio';
  import { barToDoor } from '../../map/board/door-reach.ts';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import type { Signals } from '../../map/board/signals.svelte.ts';
  import { DOOR_NAMES } from '../../map/drawing/door-names.ts';
  import type { Touched } from '../../map/drawing/hand.ts';
  import { bringing, partyName } from '../../map/scenes/bring.ts';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import Menu from '../../ui/Menu.svelte';
  import { creatureItems } from '../creatures/creature-items.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useChoices } from '../planning/choices.ts';

  interface Props {
    touched: Touched;
    pixel: Point;
    scene: SceneView;
    signals: Signals;
    close: () => void;
  }

  const { touched, pixel, scene, signals, close }: Props = $props();
  const [top, desk, choices] = [useTabletop(), useMapDesk(), useChoices()];
  const panels = usePanels();
  const selection = useSelection();

  const sends = (label: string, command: Command): MenuItem => ({
    label,
    choose: () => void top.send(command),
  });

  function trapItem(id: string, { line }: Door): MenuItem {
    const [known] =
      Object.entries(scene.triggers ?? {}).find(
        ([, { onDoor, outline }]) => onDoor && doorsIn(scene.layout, outline).includes(id),
      ) ?? [];
    const outline = [...ringOfBox(grown(boxAround(endsOf(line)), 0.3))];
    const trigger = known ? { id: known } : { id: newId(), outline, forDoor: true };
    return {
      label: known ? 'Its trap' : 'Set a trap',
      choose: () => (desk.mechanism = { kind: 'trigger', scene: scene.id, ...trigger }),
    };
  }

  function doorItems(id: string, door: Door): MenuItem[] {
    const kinds = top.gm ? DOOR_KINDS.filter((kind) => kind !== door.kind) : [];
    const swing: Command = {
      type: 'swing-door',
      scene: scene.id,
      door: id,
      open: !door.open,
      lift: desk.lifting || undefined,
    };
    const bar = barToDoor(top, door);
    return [
      { ...sends(door.open ? 'Shut' : 'Open', swing), detail: bar, disabled: bar !== undefined },
      ...(top.gm ? [trapItem(id, door)] : []),
      ...kinds.map((kind) =>
        sends(`Make it a ${kind === 'door' ? 'plain door' : DOOR_NAMES[kind].toLowerCase()}`, {
          type: 'put',
          scene: scene.id,
          id,
          fixture: { kind: 'doors', value: { ...door, kind, open: false } },
        }),
      ),
      ...(top.gm
        ? [sends('Remove', { type: 'erase', scene: scene.id, kind: 'doors', ids: [id] })]
        : []),
    ];
  }

  function placeItems(at: Point): MenuItem[] {
    const ping = { label: 'Ping', choose: () => signals.ping(at) };
    const cell = snapped(scene.layout.grid, placeAround(at));
    if (!top.gm || !isInside(scene.layout, cell)) return [ping];
    const fog = (revealed: boolean): MenuItem =>
      sends(revealed ? 'Reveal this room' : 'Cover this room', {
        type: 'set-fog',
        scene: scene.id,
        revealed,
        area: { room: at },
      });
    return [
      ping,
      {
        label: 'Bring everyone here',
        detail: 'Turns their view to this place',
        disabled: scene.id !== top.gm.partyScene,
        choose: () => signals.ping(at, 'gather'),
      },
      sends(`Put ${partyName(top)} here`, bringing(top, { scene: scene.id, at: cell })),
      sends('The party arrives here', {
        type: 'set-start',
        scene: scene.id,
        side: 'party',
        at: cell,
      }),
      sends('Monsters arrive here', { type: 'set-start', scene: scene.id, side: 'foes', at: cell }),
      ...(scene.fog === 'none' ? [] : [fog(!covers(scene.explored, at))]),
      { label: 'Add a note', choose: () => panels.writePage({ spot: { scene: scene.id, at } }) },
    ];
  }

  const items = $derived.by(() => {
    const { at, creature, door: id } = touched;
    const door = scene.layout.doors[id ?? ''];
    if (id && door) return doorItems(id, door);
    const creatures =
      creature && selection.has(creature)
        ? selection.creatures
        : top.creatures(creature ? [creature] : []);
    return creatures.length > 0
      ? [
          ...creatureItems({ top, desk, panels, choices }, creatures, { hiding: true }),
          { label: 'Ping', icon: Radio, choose: () => signals.ping(at) },
        ]
      : placeItems(at);
  });
</script>

<div style:left="{pixel[0]}px" style:top="{pixel[1]}px">
  <Menu label="Map menu" class="unseen" {items} bind:open={() => true, close}>
    {#snippet trigger()}{/snippet}
  </Menu>
</div>

<style>
  div {
    position: fixed;
  }
</style>
