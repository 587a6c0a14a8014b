import {
  boxAround,
  boxOf,
  grown,
  holds,
  middleOf,
  overlap,
  type Box,
  type Size,
} from '../geometry/boxes.ts';
import { offset, type Point, STRAIGHT_STEPS } from '../geometry/points.ts';
import { cellAt, cellCentre } from '../grid.ts';
import { oneAmong, type Random } from './random.ts';

// Rooms, and the corridors that join them. Each new room buds from an old one, so all are connected.

export interface Room extends Box {
  form: 'plain' | 'round' | 'bevelled';
  /** How many rooms lie between it and the entrance. */
  depth: number;
  /** The cells just inside its doorways, which are kept clear. */
  thresholds: Point[];
}

export interface Corridor {
  /** From the cell outside one room to the cell outside the other. */
  from: Point;
  to: Point;
  way: Point;
  /** A second way between rooms that are joined already, so it may be secret. */
  spare: boolean;
}

const TRIES_A_CELL = 2;

const cellsOf = ({ from, to }: Corridor): Box => {
  const box = boxAround([from, to]);
  return { ...box, right: box.right + 1, bottom: box.bottom + 1 };
};

const middleCell = (room: Box): Point => cellAt(middleOf(room));

function roomOfSize(random: Random): Size & Pick<Room, 'form'> {
  const kind = random(1, 8);
  const side = oneAmong(random, [5, 5, 7, 7, 9]);
  if (kind === 1) return { width: side, height: side, form: 'round' };
  if (kind === 2) return { width: side + 2, height: oneAmong(random, [7, 9]), form: 'bevelled' };
  return { width: random(4, 8), height: random(3, 7), form: 'plain' };
}

/** The last cell of a room on its way out. Only a plain room is left anywhere but at mid-side. */
function thresholdOf(room: Box & Pick<Room, 'form'>, [dx, dy]: Point, random: Random): Point {
  const [x, y] =
    room.form === 'plain'
      ? [random(room.left + 1, room.right - 2), random(room.top + 1, room.bottom - 2)]
      : middleCell(room);
  return [
    dx === 0 ? x : dx > 0 ? room.right - 1 : room.left,
    dy === 0 ? y : dy > 0 ? room.bottom - 1 : room.top,
  ];
}

export function dig(size: Size, random: Random): { rooms: Room[]; corridors: Corridor[] } {
  const top = Math.floor(size.height / 2) - 2;
  const entrance: Room = {
    left: 4,
    top,
    right: 10,
    bottom: top + 5,
    form: 'plain',
    depth: 0,
    thresholds: [[4, top + 2]],
  };
  const rooms = [entrance];
  const corridors: Corridor[] = [
    { from: [1, top + 2], to: [3, top + 2], way: [1, 0], spare: false },
  ];
  const isFree = (box: Box, but: Box[]): boolean =>
    box.left >= 1 &&
    box.top >= 1 &&
    box.right < size.width &&
    box.bottom < size.height &&
    [...rooms, ...corridors.map(cellsOf)].every(
      (other) => but.includes(other) || !overlap(grown(box, 1), other),
    );

  function join(a: Room, b: Room, corridor: Corridor): void {
    a.thresholds.push(offset(corridor.from, corridor.way, -1));
    b.thresholds.push(offset(corridor.to, corridor.way));
    corridors.push(corridor);
  }

  for (let tries = size.width * size.height * TRIES_A_CELL; tries > 0; tries -= 4) {
    const parent =
      rooms[random(Math.floor(rooms.length * (random(0, 2) / 3)), rooms.length - 1)] ?? entrance;
    const way = oneAmong(random, STRAIGHT_STEPS);
    const from = offset(thresholdOf(parent, way, random), way);
    const corridor = { from, to: offset(from, way, random(0, 3)), way, spare: false };
    const { width, height, form } = roomOfSize(random);
    const [left, top] = offset(
      offset(corridor.to, way),
      thresholdOf({ ...boxOf({ width, height }), form }, [-way[0], -way[1]], random),
      -1,
    );
    const room: Room = {
      left,
      top,
      right: left + width,
      bottom: top + height,
      form,
      depth: parent.depth + 1,
      thresholds: [],
    };
    if (!isFree(room, []) || !isFree(cellsOf(corridor), [parent])) continue;
    rooms.push(room);
    join(parent, room, corridor);
  }

  // Loops, wherever a straight corridor meets a plain room squarely.
  for (const room of rooms) {
    const way = oneAmong(random, STRAIGHT_STEPS);
    const from = offset(thresholdOf(room, way, random), way);
    for (let length = 0; length < 6; length++) {
      const corridor = { from, to: offset(from, way, length), way, spare: true };
      const beyond = cellCentre(offset(corridor.to, way));
      const other = rooms.find((each) => holds(each, beyond));
      if (other?.form === 'plain' && isFree(cellsOf(corridor), [room, other]))
        join(room, other, corridor);
      if (other) break;
    }
  }
  return { rooms, corridors };
}
