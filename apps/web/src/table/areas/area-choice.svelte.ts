import {
  type Area,
  catches,
  cellCentre,
  cellsBetween,
  clamp,
  clampInside,
  diagonalsOf,
  finePoint,
  type LaidArea,
  type Layout,
  offset,
  placeAround,
  type Point,
  sameCell,
  snapped,
  stepped,
  straightDistance,
  unpackLayout,
} from '@dodeca/maps';
import {
  type CreatureId,
  type CreatureView,
  isOnSameSide,
  LIMITS,
  opposes,
  type SceneView,
} from '@dodeca/protocol';
import type { Laying } from '../../map/board/map-desk.svelte.ts';
import type { Stroke } from '../../map/drawing/tool.ts';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';

const USUAL: Area = { shape: 'circle', size: 2 };

/** An area while it is being laid. It is worked out from this seat's view, and so knows no secret. */
export class AreaChoice {
  shape = $state(USUAL.shape);
  size = $state(USUAL.size);
  /** Until then it lies where it was first put, which is nothing for the others to see. */
  isMoved = $state(false);
  readonly area: LaidArea;
  /** All who could be picked. */
  readonly among: CreatureView[];
  /** Those under the area and those who have been added, the nearest first. */
  readonly listed: CreatureView[];
  readonly picked: CreatureView[];
  readonly most: number;
  readonly #laying: Laying | null;
  readonly #layout: Layout;
  /** Where a cone or a line has to start, if it has a user on the map. */
  readonly #source: Point | undefined;
  /** A circle's centre, or what a cone or a line points at. */
  #handle = $state.raw<Point>([0, 0]);
  #start = $state.raw<Point>([0, 0]);
  #ruled = $state<Record<CreatureId, boolean | undefined>>({});

  constructor(top: Tabletop, scene: () => SceneView, laying: Laying | null, middle: Point) {
    const { option, actor: user = '' } = laying ?? {};
    const sent = $derived(scene().layout);
    const actor = $derived(top.table.creatures[user]);
    const centreOf = (id: CreatureId): Point | undefined => {
      const at = top.table.tokens[id] ?? top.seat?.controls[id]?.hiddenAt;
      return at ? cellCentre(at) : undefined;
    };
    this.#laying = laying;
    this.#layout = $derived(unpackLayout(sent));
    this.#source = $derived(centreOf(user));
    this.most = option ? Math.min(option.most ?? 1, LIMITS.targets) : Infinity;
    this.among = $derived(laying?.among() ?? top.everyone.filter(({ id }) => centreOf(id)));
    Object.assign(this, option?.area);

    this.area = $derived.by(() => {
      const { shape, size } = this;
      const towards = this.#handle;
      if (shape === 'circle') return { shape, size, from: towards, towards };
      const girth = this.#source && actor && { girth: actor.size };
      return { shape, size, from: this.#source ?? this.#start, towards, ...girth };
    });

    const isMeant = (each: CreatureView): boolean =>
      !actor ||
      (option?.friendly
        ? isOnSameSide(each, actor)
        : each.footing === 'standing' && opposes(each, actor));
    const isUnder = ({ id, size }: CreatureView): boolean => {
      const at = top.table.tokens[id];
      return at !== undefined && catches(this.#layout, this.area, at, size);
    };
    const cellsFrom = (from: Point, { id }: CreatureView): number =>
      straightDistance(from, centreOf(id) ?? from);
    this.listed = $derived(
      this.among
        .filter((each) => this.#ruled[each.id] === true || isUnder(each))
        .sort((a, b) => cellsFrom(this.area.from, a) - cellsFrom(this.area.from, b)),
    );
    // A blast spares no friend, where several blows would.
    const isHit = (each: CreatureView): boolean =>
      option?.area && !option.friendly ? each.footing === 'standing' : isMeant(each);
    this.picked = $derived(
      [
        ...this.listed.filter(({ id }) => this.#ruled[id]),
        ...this.listed.filter((each) => this.#ruled[each.id] === undefined && isHit(each)),
      ].slice(0, this.most),
    );

    const origin = this.#source ?? middle;
    const [nearest] = (laying ? this.among : [])
      .filter((each) => each !== actor && isMeant(each) && centreOf(each.id))
      .sort((a, b) => cellsFrom(origin, a) - cellsFrom(origin, b));
    this.#handle = centreOf(nearest?.id ?? '') ?? this.#spot(middle, false);
    this.#start = this.#spot(offset(this.#handle, [-this.size, 0]), false);
  }

  /** Its shape and size are the ability's. */
  get isGiven(): boolean {
    return this.#laying?.option.area !== undefined;
  }

  /** A cone or a line can then start anywhere. */
  get isLoose(): boolean {
    return this.#source === undefined;
  }

  resize(size: number): void {
    if (!this.isGiven) this.size = clamp(Math.round(size), 1, LIMITS.areaSize);
  }

  toggle(creature: CreatureView): void {
    this.#ruled[creature.id] = !this.picked.includes(creature);
  }

  /** A tap moves or aims it. A drag also draws out whatever of it is not given. */
  follow({ from, to, isTap, free }: Stroke): void {
    const [first, last] = [this.#spot(from, free), this.#spot(to, free)];
    const isCircle = this.shape === 'circle';
    this.isMoved = true;
    if (isTap || (isCircle && this.isGiven)) {
      this.#handle = last;
      return;
    }
    this.#start = first;
    this.#handle = isCircle ? first : last;
    const ends = [this.area.from, last] as const;
    this.resize(
      diagonalsOf(this.#layout) ? cellsBetween(this.#layout, ...ends) : straightDistance(...ends),
    );
  }

  /** By one cell. With `whole`, a loose cone or line moves and does not turn. */
  nudge(by: Point, whole: boolean): Point {
    const step = (at: Point): Point => {
      const cell = stepped(this.#layout.grid, placeAround(at), by);
      return finePoint(cellCentre(clampInside(this.#layout, cell)));
    };
    this.isMoved = true;
    if (whole || this.shape === 'circle') this.#start = step(this.#start);
    this.#handle = step(this.#handle);
    // On its own start it would point nowhere.
    if (this.shape !== 'circle' && sameCell(this.#handle, this.area.from))
      this.#handle = step(this.#handle);
    return placeAround(this.#handle);
  }

  #spot(at: Point, free: boolean): Point {
    const cell = clampInside(this.#layout, placeAround(at));
    return finePoint(cellCentre(snapped(free ? 'none' : this.#layout.grid, cell)));
  }
}
