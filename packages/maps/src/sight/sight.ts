import { boxOfChunk, type Chunked } from '../chunks.ts';
import { boxAround, grown, holds, type Box } from '../geometry/boxes.ts';
import { offset, type Point } from '../geometry/points.ts';
import { ringOfBox } from '../geometry/shapes.ts';
import type { Layout, Light } from '../layout.ts';
import { MAP_LIMITS } from '../limits.ts';
import { barriersOf, type Barriers } from './barriers.ts';
import { castFrom, viewpointAt } from './cast.ts';
import { contourOf, type Contour } from './contour.ts';
import { GRAIN, maskChanges, type Mask, type Rows } from './mask.ts';
import { Raster } from './raster.ts';

export interface Eye {
  at: Point;
  /** The radius of the light that it carries, or 0. */
  light: number;
}

/** In the dark, one still feels what is this near. */
const ARMS_REACH = 1.2;
const MOST_FIELDS_KEPT = 32;

/** What one eye sees. */
interface Field {
  raster: Raster;
  contour: Contour;
  /** Most of a big map's tokens are nowhere near. */
  bounds: Box;
  viewpoint: Point | null;
}

/** What has been worked out for one layout. Any edit makes a new layout, and so a new one of these. */
class Optics {
  readonly #layout: Layout;
  readonly #fields = new Map<string, Field>();
  readonly #lamps = new Map<Light, Raster>();
  readonly #lit = new Map<number, Rows>();

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** Those who have not moved are not cast again. */
  fieldOf(eye: Eye, dark: boolean): Field {
    const key = `${eye.at[0]} ${eye.at[1]} ${dark && eye.light}`;
    const field = this.#fields.get(key) ?? this.#cast(eye, dark);
    this.#fields.delete(key);
    this.#fields.set(key, field);
    if (this.#fields.size > MOST_FIELDS_KEPT)
      this.#fields.delete(this.#fields.keys().next().value ?? key);
    return field;
  }

  #cast({ at, light }: Eye, dark: boolean): Field {
    const { region } = this.#layout;
    const range = region ? region.sight + 0.5 : MAP_LIMITS.sight;
    const inLine = castFrom(this.#layout, at, range);
    const raster = dark
      ? castFrom(
          this.#layout,
          at,
          region ? Math.min(range, ARMS_REACH) : Math.max(light, ARMS_REACH),
        ).add(inLine, (chunk) => this.#litIn(chunk))
      : inLine;
    return {
      raster,
      contour: contourOf(raster),
      bounds: grown(boxAround([...raster.chunks.keys()].map(boxOfChunk).flatMap(ringOfBox)), 1),
      viewpoint: viewpointAt(this.#layout, at),
    };
  }

  /** By the map's own lights, each of which is cast only when someone first looks its way. */
  #litIn(chunk: number): Rows {
    let rows = this.#lit.get(chunk);
    if (rows) return rows;
    const [all, box] = [new Raster(), boxOfChunk(chunk)];
    for (const light of Object.values(this.#layout.lights)) {
      if (!holds(grown(box, light.radius), light.at)) continue;
      const lamp = this.#lamps.get(light) ?? castFrom(this.#layout, light.at, light.radius);
      this.#lamps.set(light, lamp);
      all.add(lamp);
    }
    this.#lit.set(chunk, (rows = all.rowsAt(chunk)));
    return rows;
  }
}

const known = new WeakMap<Layout, Optics>();

/** From a point to the centres of the four grains round it. */
const AROUND = ringOfBox(grown(boxAround([[0, 0]]), 0.5 / GRAIN));

/** All that some eyes see between them. */
export class Sight {
  /** Each under the name of its eye, so that a step changes only one. */
  readonly contours: Record<string, Contour> = {};
  readonly #fields: Field[] = [];
  readonly #barriers: Barriers;

  constructor(layout: Layout, eyes: Record<string, Eye>, dark: boolean) {
    const optics = known.get(layout) ?? new Optics(layout);
    known.set(layout, optics);
    for (const [name, eye] of Object.entries(eyes)) {
      const field = optics.fieldOf(eye, dark);
      this.#fields.push(field);
      this.contours[name] = field.contour;
    }
    this.#barriers = barriersOf(layout);
  }

  covers(point: Point): boolean {
    return this.#fields.some(({ raster }) => raster.covers(point));
  }

  /** A grain can straddle a wall, so a single place also needs a clear line of its own. */
  takesIn(point: Point): boolean {
    return (
      this.#fields.some(({ bounds }) => holds(bounds, point)) &&
      AROUND.some((by) => this.covers(offset(point, by))) &&
      this.#fields.some(
        ({ viewpoint }) => viewpoint && !this.#barriers.stop('sight', viewpoint, point),
      )
    );
  }

  /** The chunks of explored ground that this adds to, as they then are. */
  discoveries(explored: Mask): Chunked<string | null> {
    const found = new Raster();
    for (const { raster } of this.#fields) if (!raster.liesWithin(explored)) found.add(raster);
    return maskChanges(explored, found.packed(), true);
  }
}
