import {
  boxOf,
  type Door,
  doorwaysOf,
  firelight,
  type FixtureKind,
  type Fixtures,
  holds,
  isInside,
  type Layout,
  MAP_LIMITS,
  placesOn,
  type Point,
  pointsOf,
  sameCell,
} from '@dodeca/maps';
import type { CommandOf } from '@dodeca/protocol';
import { anySeat, type Feature, gmOnly } from '../../kernel/feature.ts';
import { projectRecord } from '../../kernel/records.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { hangDoor, withTwins } from './doors.ts';
import { gone, type MapEdit, sceneEvents } from './events.ts';
import { putNote } from './notes.ts';
import { paint } from './painting.ts';
import { sceneNamed } from './scene-named.ts';

// Building a map, and drawing over it.

const NAMES: Record<FixtureKind, string> = {
  walls: 'A wall',
  doors: 'A door',
  stairs: 'A flight of stairs',
  props: 'A prop',
  lights: 'A light',
  notes: 'A note',
  drawings: 'A drawing',
};

type Fixture = { [Kind in FixtureKind]: { kind: Kind; value: Fixtures[Kind] } }[FixtureKind];

const lightsAt = ({ lights }: Layout, spot: Point): string[] =>
  Object.entries(lights).flatMap(([id, { at }]) => (sameCell(at, spot) ? id : []));

/** The ids under which what the GM sees is stored: all of a wall that doors cut up, and a door's twins. */
function storedAs(layout: Layout, kind: FixtureKind, id: string): string[] {
  if (kind === 'doors') return withTwins(layout, id);
  return [(kind === 'walls' ? doorwaysOf(layout).wholes.get(id) : undefined) ?? id];
}

function put(tx: Transaction, scene: string, { kind, value }: Fixture, named?: string): void {
  const { layout } = sceneNamed(tx, scene);
  const onItsSpot = kind === 'lights' ? lightsAt(layout, value.at) : [];
  const [id] = named === undefined ? onItsSpot : storedAs(layout, kind, named);
  const isNew = id === undefined;
  const most = kind === 'walls' ? MAP_LIMITS.walls : MAP_LIMITS.fixtures;
  if (isNew && Object.keys(layout[kind]).length >= most)
    refuse(`A scene has room for ${most.toLocaleString('en')} ${kind}.`);
  if (!isNew && !layout[kind][id]) refuse('That is no longer on the map.', 'stale');
  const places = kind === 'drawings' ? placesOn(value) : pointsOf(value);
  if (!places.some((point) => holds(boxOf(layout), point))) refuse('That place is off the map.');

  const lightsUp = kind === 'props' && value.kind === 'brazier' && isNew;
  if (lightsUp && lightsAt(layout, value.at).length === 0)
    put(tx, scene, { kind: 'lights', value: firelight(value.at) });
  tx.label(`${NAMES[kind]} is ${isNew ? 'added' : 'changed'}`);
  if (kind === 'doors') hangDoor(tx, scene, id ?? tx.env.id(), value);
  else
    tx.emit(sceneEvents, {
      type: 'map-edited',
      scene,
      edit: { [kind]: { [id ?? tx.env.id()]: value } },
    });
}

function erase(tx: Transaction, { scene, kind, ids }: CommandOf<'erase'>): void {
  const { sender } = tx;
  const { layout } = sceneNamed(tx, scene);
  if (sender?.role === 'player' && ids.some((id) => layout.drawings[id]?.by !== sender.id))
    refuse('You can rub out only what you drew.', 'forbidden');
  const edit: MapEdit = { [kind]: gone(ids.flatMap((id) => storedAs(layout, kind, id))) };
  if (kind === 'props') {
    const braziers = ids
      .flatMap((id) => layout.props[id] ?? [])
      .filter((prop) => prop.kind === 'brazier');
    edit.lights = gone(braziers.flatMap(({ at }) => lightsAt(layout, at)));
  }
  tx.label(ids.length === 1 ? `${NAMES[kind]} is erased` : `${ids.length} ${kind} are erased`);
  tx.emit(sceneEvents, { type: 'map-edited', scene, edit });
}

export const editFeature = {
  commands: {
    paint: gmOnly(paint),

    put: gmOnly((tx, command) => {
      const { scene, id, fixture } = command;
      if (fixture.kind === 'notes') putNote(tx, command, fixture.value);
      else put(tx, scene, fixture, id);
    }),

    draw: anySeat((tx, { scene, drawing }) => {
      const all = [drawing, ...Object.values(sceneNamed(tx, scene).layout.drawings)];
      if (all.reduce((sum, { points }) => sum + points.length, 0) > MAP_LIMITS.drawnPoints)
        refuse('This scene has no room for more drawing. Rub some out first.');
      const by = tx.sender?.role === 'player' ? tx.sender.id : null;
      put(tx, scene, { kind: 'drawings', value: { ...drawing, by } });
    }),

    erase: {
      access: ({ kind }) => (kind === 'drawings' ? 'seated' : 'gm'),
      decide: erase,
    },

    'set-start': gmOnly((tx, { scene, side, at }) => {
      const { layout } = sceneNamed(tx, scene);
      if (!isInside(layout, at)) refuse('That place is off the map.');
      tx.label('A place of arrival is moved');
      tx.emit(sceneEvents, {
        type: 'layout-set',
        scene,
        to: { starts: { ...layout.starts, [side]: at } },
      });
    }),

    'windows-to-doors': gmOnly((tx, { scene }) => {
      const doors = projectRecord(
        doorwaysOf(sceneNamed(tx, scene).layout).doors,
        (door): Door | null =>
          door.kind === 'window' ? { ...door, kind: 'door', open: true } : null,
      );
      tx.label('Windows become open doors');
      tx.emit(sceneEvents, { type: 'map-edited', scene, edit: { doors } });
    }),
  },
} satisfies Feature;
