import { boxAround, grown, holds, type Box } from '../boxes.ts';
import { boxOfChunk, chunksOf } from '../chunks.ts';
import type { Layout, Light } from '../layout.ts';
import { MAP_LIMITS } from '../limits.ts';
import type { Point } from '../points.ts';
import { ringOfBox } from '../shapes.ts';
import { barriersOf, type Barriers } from './barriers.ts';
import { castFrom, viewpointAt } from './cast.ts';
import { touches, type Mask, type Rows } from './mask.ts';
import { Raster } from './raster.ts';

export interface Eye {
  at: Point;
  /** The radius of the light that it carries, or 0. */
  light: number;
}

/** In the dark, one still feels what is this near. */
const ARMS_REACH = 1.2;
const MOST_CASTS_KEPT = 32;

/** What has been worked out for one layout. Any edit makes a new layout, and so a new one of these. */
class Optics {
  readonly #layout: Layout;
  readonly #casts = new Map<string, Raster>();
  readonly #lamps = new Map<Light, Raster>();
  readonly #lit = new Map<number, Rows>();

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** Those who have not moved are not cast again. */
  from(at: Point, range: number): Raster {
    const key = `${at[0]} ${at[1]} ${range}`;
    const raster = this.#casts.get(key) ?? castFrom(this.#layout, at, range);
    this.#casts.delete(key);
    this.#casts.set(key, raster);
    if (this.#casts.size > MOST_CASTS_KEPT)
      this.#casts.delete(this.#casts.keys().next().value ?? key);
    return raster;
  }

  /** By the map's own lights, each of which is cast only when someone first looks its way. */
  litIn(chunk: number): Rows {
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

/** All that some eyes see between them. */
export class Sight {
  readonly mask: Mask;
  /** Most of a big map's tokens are nowhere near. */
  readonly #bounds: Box;
  readonly #barriers: Barriers;
  readonly #viewpoints: Point[];

  constructor(layout: Layout, eyes: Eye[], dark: boolean) {
    const optics = known.get(layout) ?? new Optics(layout);
    known.set(layout, optics);
    const inLine = new Raster();
    for (const { at } of eyes) inLine.add(optics.from(at, MAP_LIMITS.sight));
    const seen = dark ? new Raster().add(inLine, (chunk) => optics.litIn(chunk)) : inLine;
    for (const { at, light } of dark ? eyes : [])
      seen.add(optics.from(at, Math.max(light, ARMS_REACH)));
    this.mask = seen.packed();
    this.#bounds = grown(boxAround(chunksOf(this.mask).map(boxOfChunk).flatMap(ringOfBox)), 1);
    this.#barriers = barriersOf(layout);
    this.#viewpoints = eyes.map(({ at }) => viewpointAt(layout, at)).filter((eye) => eye !== null);
  }

  /** A grain can straddle a wall, so a single place also needs a clear line of its own. */
  takesIn(point: Point): boolean {
    return (
      holds(this.#bounds, point) &&
      touches(this.mask, point) &&
      this.#viewpoints.some((eye) => !this.#barriers.stop('sight', eye, point))
    );
  }
}
