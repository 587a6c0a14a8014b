// What a button means where the GM has not pointed. It looks no further than the passage's room,
// or for a page with no pin, than the open scene.
import {
  along,
  barriersOf,
  cellCentre,
  covers,
  type Door,
  type DoorKind,
  type Layout,
  type Mask,
  normalOf,
  offset,
  type Point,
  roomAround,
  straightDistance,
} from '@dodeca/maps';
import type { CreatureId, SceneView } from '@dodeca/protocol';
import { isIn, type Passage, ROOM, storyOf } from './story.ts';

/** All that the words could mean. Unless it is `sure`, it is only a start for the GM's pointing. */
export interface Guess {
  ids: string[];
  sure: boolean;
}

const rooms = new WeakMap<object, Map<string, Mask | null>>();

/** Null where no walls bound one. Kept until the walls or doors change. */
function roomOf(layout: Layout, at: Point): Mask | null {
  const barriers = barriersOf(layout);
  const known = rooms.get(barriers) ?? new Map<string, Mask | null>();
  if (!known.has(at.join())) rooms.set(barriers, known.set(at.join(), roomAround(layout, at)));
  return known.get(at.join()) ?? null;
}

const KINDS_NAMED: [RegExp, DoorKind][] = [
  [/\b(secret|hidden|concealed)\b/i, 'secret'],
  [/\blocked\b/i, 'locked'],
  [/\bbarred\b/i, 'barred'],
  [/\bportcullis\b/i, 'portcullis'],
  [/\bwindow\b/i, 'window'],
];

export function guessDoor({ layout }: SceneView, passage: Passage | null, words: string): Guess {
  const room = passage && roomOf(layout, passage.at);
  const isOfRoom = ({ line }: Door): boolean =>
    room
      ? [0.3, -0.3].some((side) => covers(room, offset(along(line, 0.5), normalOf(line), side)))
      : !passage || straightDistance(along(line, 0.5), passage.at) <= ROOM / 2;
  const [, named] = KINDS_NAMED.find(([pattern]) => pattern.test(words)) ?? [];
  const doors = Object.entries(layout.doors).filter(
    ([, door]) => (named ? door.kind === named : door.kind !== 'window') && isOfRoom(door),
  );
  // A note that version 0.1 stored was written for buttons that passed over plain doors.
  const stuck = !passage || passage.meanings ? [] : doors.filter(([, { kind }]) => kind !== 'door');
  const meant = stuck.length > 0 ? stuck : doors;
  const isUnnamedSecret = named !== 'secret' && meant.some(([, { kind }]) => kind === 'secret');
  return {
    ids: meant.map(([id]) => id),
    sure: (room !== null || !passage) && meant.length === 1 && !isUnnamedSecret,
  };
}

/** `places` has the tokens of the monsters that the words fit. */
export function guessMonsters(
  scene: SceneView,
  passage: Passage | null,
  places: [CreatureId, Point][],
): Guess {
  const { layout } = scene;
  if (!passage) {
    const [[, first] = []] = places;
    const areTogether =
      !!first && places.every(([, cell]) => isIn(layout, { at: cellCentre(first) }, cell, ROOM));
    return { ids: places.map(([id]) => id), sure: areTogether };
  }
  const room = roomOf(layout, passage.at);
  const inRoom = places.filter(([, cell]) =>
    room ? covers(room, cellCentre(cell)) : isIn(layout, passage, cell, ROOM),
  );
  // Rooms that a wide way joins pass for one, so a corner or a nearer passage leaves a doubt.
  const neighbours = storyOf(scene).filter(({ at }) => room && covers(room, at));
  const isPlain = (cell: Point): boolean => {
    const away = ({ at }: Passage): number => straightDistance(cellCentre(cell), at);
    return (
      isIn(layout, passage, cell, ROOM) && neighbours.every((each) => away(each) >= away(passage))
    );
  };
  return {
    ids: inRoom.map(([id]) => id),
    sure: room !== null && inRoom.length > 0 && inRoom.every(([, cell]) => isPlain(cell)),
  };
}
