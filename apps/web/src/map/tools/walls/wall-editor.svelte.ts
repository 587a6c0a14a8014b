import {
  boxAround,
  distanceToLine,
  endsOf,
  holds,
  lengthOf,
  normalOf,
  offset,
  type Point,
  polygon,
  type Segment,
  sideOf,
  straightDistance,
} from '@dodeca/maps';
import { type Command, type CommandOf, sameJson, type SceneView } from '@dodeca/protocol';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import type { Mark } from '../../drawing/marks/marks.ts';
import type { MapTool, Stroke } from '../../drawing/tool.ts';
import { boxMark, cornerAt } from '../snap.ts';
import {
  dragged,
  halvesOf,
  type Piece,
  pieceAt,
  type PieceKind,
  piecesOf,
  stretchAt,
  withSideAt,
} from './pieces.ts';

type Change = CommandOf<'reshape-walls'>['changes'][number];

const lineMark = (line: Segment, ink: Mark['ink']): Mark => ({
  form: 'line',
  points: endsOf(line),
  ink,
});

const handleAt = (at: Point): Mark => ({
  form: 'ring',
  points: [at, offset(at, [0.14, 0])],
  ink: 'gold',
  wash: true,
});

const changeOf = ({ id, kind, line }: Piece, ...into: Change['into']): Change => ({
  kind: kind === 'wall' ? 'walls' : 'doors',
  id: id ?? '',
  line,
  into: into.filter((each) => lengthOf(each.line) > 0),
});

/** Picks walls and doors, and moves, splits, changes or erases them. */
export class WallEditor {
  readonly #top: Tabletop;
  readonly #scene: () => SceneView;
  /** By where they lie, since an edit gives a wall a new id. */
  #picked = $state.raw<Segment[]>([]);
  /** A part of a room's side. */
  #side = $state.raw<Segment | null>(null);
  #tapped: Point = [0, 0];
  readonly #pieces: Piece[];
  readonly selected: Piece[];

  constructor(top: Tabletop, scene: () => SceneView) {
    this.#top = top;
    this.#scene = scene;
    const layout = $derived(scene().layout);
    this.#pieces = $derived(piecesOf(layout));
    this.selected = $derived.by(() => {
      const side = this.#side;
      const lines = this.#picked.map(String);
      if (!side) return this.#stored.filter(({ line }) => lines.includes(String(line)));
      const whole = this.#pieces.find(
        ({ id, line }) =>
          id === null && endsOf(side).every((end) => distanceToLine(end, line) < 0.01),
      );
      return whole ? [{ ...whole, line: side }] : [];
    });
  }

  get marks(): Mark[] {
    const { selected } = this;
    const handles =
      selected.length < 3 && !this.#side ? selected.flatMap(({ line }) => endsOf(line)) : [];
    return [...selected.map(({ line }) => lineMark(line, 'gold')), ...handles.map(handleAt)];
  }

  readonly tool: MapTool = {
    preview: (stroke) => {
      const held = this.#heldBy(stroke);
      if (stroke.isTap) return held ? [lineMark(held.line, 'teal')] : [];
      if (!held) return [boxMark(boxAround([stroke.from, stroke.to]))];
      return this.#movesOf(held, stroke).map(([, line]) => lineMark(line, 'teal'));
    },
    finish: (stroke) => {
      const held = this.#heldBy(stroke);
      this.#tapped = stroke.to;
      if (stroke.isTap) this.#select(held ? [held] : []);
      else if (held) this.#move(held, stroke);
      else {
        const box = boxAround([stroke.from, stroke.to]);
        this.#select(
          this.#stored.filter(({ line }) => endsOf(line).every((end) => holds(box, end))),
        );
      }
    },
  };

  /** A room's side is not cut: one cell of it is picked, to be moved or made a door. */
  split(): void {
    const [piece] = this.selected;
    if (!piece) return;
    if (this.#side) return void (this.#side = stretchAt(piece.line, this.#tapped));
    const halves = halvesOf(piece.line, this.#tapped);
    this.#reshape(
      [changeOf(piece, ...halves.map((line) => ({ kind: piece.kind, line })))],
      halves.slice(0, 1),
    );
  }

  changeTo(kind: PieceKind): void {
    const [line, scene] = [this.#side, this.#scene().id];
    if (!line) {
      const changes = this.selected.map((piece) => changeOf(piece, { kind, line: piece.line }));
      this.#reshape(changes, this.#picked);
    } else if (kind !== 'wall')
      this.#send(
        { type: 'put', scene, fixture: { kind: 'doors', value: { line, kind, open: false } } },
        [line],
      );
  }

  erase(): void {
    this.#reshape(
      this.selected.map((piece) => changeOf(piece)),
      [],
    );
  }

  get #stored(): Piece[] {
    return this.#pieces.filter(({ id }) => id !== null);
  }

  #select(pieces: Piece[]): void {
    this.#side = pieces.find(({ id }) => id === null)?.line ?? null;
    this.#picked = pieces.map(({ line }) => line);
  }

  #heldBy({ from, reach, isTap }: Stroke): Piece | undefined {
    const picked = isTap ? undefined : pieceAt(this.selected, from, reach);
    return picked ?? pieceAt(this.#pieces, from, reach);
  }

  /** It goes with the rest of the selection, if it is of that. */
  #carriedWith(held: Piece): Piece[] {
    return this.selected.includes(held) ? this.selected : [held];
  }

  #movesOf(held: Piece, stroke: Stroke): [Piece, Segment][] {
    const { from, to, reach } = stroke;
    if (held.id === null) {
      const [[x, y], normal] = [offset(to, from, -1), normalOf(held.line)];
      const [depth] = cornerAt([x * normal[0] + y * normal[1], 0], stroke);
      return dragged([held], endsOf(held.line), offset([0, 0], normal, depth));
    }
    const grip = Math.min(1.5 * reach, lengthOf(held.line) / 4);
    const end = endsOf(held.line).find((each) => straightDistance(each, from) <= grip);
    const carried = this.#carriedWith(held);
    // A wall that a door lies on closes by itself.
    const isDoors = carried.every(({ kind }) => kind !== 'wall');
    const hanging = this.#stored.filter(({ id }) => !isDoors || !id?.includes('-cut-'));
    if (end) return dragged(hanging, [end], offset(cornerAt(to, stroke), end, -1));
    const ends = carried.flatMap(({ line }) => endsOf(line));
    return dragged(hanging, ends, cornerAt(offset(to, from, -1), stroke));
  }

  #move(held: Piece, stroke: Stroke): void {
    const moves = this.#movesOf(held, stroke).filter(([{ line }, to]) => !sameJson(line, to));
    const [[, to] = []] = moves;
    if (!to) return;
    if (held.id === null) {
      this.#moveSide(held, to);
      return;
    }
    const carried = this.#carriedWith(held);
    this.#reshape(
      moves.map(([piece, line]) => changeOf(piece, { kind: piece.kind, line })),
      carried.map((piece) => moves.find(([each]) => each === piece)?.[1] ?? piece.line),
    );
  }

  /** A house is built again. What a room's side passes over becomes floor, or on its way in, rock. */
  #moveSide({ line: from, house }: Piece, to: Segment): void {
    const corners = house
      ? withSideAt(house, from, to)
      : [...endsOf(from), ...endsOf(to).reverse()];
    if (!corners) return;
    const paint = house ? 'house' : sideOf(from, endsOf(to)[0]) > 0 ? 'rock' : 'floor';
    const [scene, shapes] = [this.#scene().id, [polygon(...corners)]];
    this.#send({ type: 'paint', scene, paint, shapes, replacing: house && [...house] }, []);
  }

  #reshape(changes: Change[], picked: Segment[]): void {
    this.#send({ type: 'reshape-walls', scene: this.#scene().id, changes }, picked);
  }

  #send(command: Command, picked: Segment[]): void {
    const before = this.#picked;
    void this.#top.send(command).then(({ ok }) => {
      if (ok && this.#picked === before) [this.#picked, this.#side] = [picked, null];
    });
  }
}
