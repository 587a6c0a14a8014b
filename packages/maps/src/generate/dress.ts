import { grown, middleOf } from '../geometry/boxes.ts';
import { finePoint, straightDistance, type Point } from '../geometry/points.ts';
import { circle, ringOfBox, type Shape } from '../geometry/shapes.ts';
import { cellCentre } from '../grid.ts';
import type { Prop, PropKind } from '../layout.ts';
import { oneAmong, type Random } from './random.ts';
import type { Room } from './warren.ts';

// What stands in a room.

export interface Dressing {
  props: Prop[];
  water: Shape[];
}

type Theme = (room: Room, random: Random) => Partial<Dressing>;

const cornersOf = (room: Room, inset: number): Point[] => [...ringOfBox(grown(room, -inset))];

const strewn = (room: Room, random: Random, kinds: [PropKind, ...PropKind[]]): Prop[] =>
  cornersOf(room, 0.55)
    .slice(random(0, 2))
    .map((at) => ({ kind: oneAmong(random, kinds), at, turn: random(-20, 20) }));

function inRows(room: Room, kind: PropKind, inset: number): Prop[] {
  const count = Math.max(1, Math.floor((room.right - room.left - 1) / 2));
  const [middle] = middleOf(room);
  return [room.top + inset, room.bottom - inset].flatMap((y) =>
    Array.from({ length: count }, (_, index): Prop => ({
      kind,
      at: [middle + 2 * index - (count - 1), y],
    })),
  );
}

const SMALL: [Theme, ...Theme[]] = [
  (room, random) => ({ props: strewn(room, random, ['barrel', 'crate', 'barrel']) }),
  (room, random) => ({ props: strewn(room, random, ['rubble', 'bones', 'urn']) }),
  (room, random) => ({ props: strewn(room, random, ['chest', 'urn', 'crate']) }),
  (room, random) => ({
    props: [
      { kind: 'table', at: middleOf(room), turn: random(-8, 8) },
      ...strewn(room, random, ['barrel']),
    ],
  }),
];

const LARGE: [Theme, ...Theme[]] = [
  (room) => ({ props: inRows(room, 'pillar', 1.5) }),
  (room) => ({ props: inRows(room, 'coffin', 0.9) }),
  (room, random) => ({
    props: [{ kind: 'mosaic', at: middleOf(room) }, ...strewn(room, random, ['urn', 'rubble'])],
  }),
  ...SMALL,
];

const GRAND: [Theme, ...Theme[]] = [
  (room) => ({
    water: [circle(middleOf(room), Math.min(room.right - room.left, room.bottom - room.top) / 5)],
  }),
  (room) => ({
    props: (['dais', 'statue'] as const).map((kind) => ({ kind, at: middleOf(room) })),
  }),
  (room) => ({ props: [{ kind: 'mosaic', at: middleOf(room) }] }),
];

export function dress(room: Room, random: Random): Dressing {
  const least = Math.min(room.right - room.left, room.bottom - room.top);
  const plain = room.form === 'plain';
  const { props = [], water = [] } = oneAmong(random, plain ? (least >= 5 ? LARGE : SMALL) : GRAND)(
    room,
    random,
  );
  const spots = plain ? cornersOf(room, 0.5) : cornersOf(room, least * 0.24);
  const fires = spots
    .filter(() => room.depth === 0 || random(1, 5) <= (plain ? 2 : 4))
    .map((at): Prop => ({ kind: 'brazier', at }));
  const corner = random(0, 11);
  const webs = plain
    ? cornersOf(room, 0)
        .slice(corner, corner + 1)
        .map((at): Prop => ({ kind: 'web', at, turn: corner * 90 }))
    : [];
  const clear = ({ at }: Prop): boolean =>
    room.thresholds.every((cell) => straightDistance(cellCentre(cell), at) > 0.9);
  const unlit = ({ at }: Prop): boolean =>
    fires.every((fire) => straightDistance(fire.at, at) > 0.8);
  return {
    props: [...props.filter(unlit), ...fires, ...webs]
      .filter(clear)
      .map((prop) => ({ ...prop, at: finePoint(prop.at) })),
    water,
  };
}
