import type { Point } from '@dodeca/maps';
import { SvelteMap } from 'svelte/reactivity';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Mark } from '../drawing/marks/marks.ts';
import { rulerMark } from '../drawing/marks/ruler.ts';
import type { MapDesk } from './map-desk.svelte.ts';
import { showFor } from './motion.svelte.ts';

const PING_MS = 2400;
const RULER_MS = { report: 60, shown: 4000 };

/** Pings, rulers and areas, which everyone sees for a moment. */
export class Signals {
  readonly pings = new SvelteMap<string, { at: Point; name: string }>();
  readonly rulers = new SvelteMap<string, Mark>();
  readonly #top: Tabletop;
  #reportDue = false;
  #ends: [Point, Point] | null = null;
  #count = 0;

  constructor(top: Tabletop, desk: MapDesk) {
    this.#top = top;
    $effect(() =>
      top.session.watch({
        signal: (signal, by) => {
          const { scene, seats } = top.table;
          const name = seats[by]?.name ?? '';
          if (signal.scene !== scene?.id) return;
          if (signal.kind === 'gather') desk.map?.centreOn(signal.at);
          if (signal.kind === 'ruler')
            this.#mark(by, signal.ends && rulerMark(scene.layout, signal.ends, name));
          else if (signal.kind === 'area')
            void import('../drawing/marks/area.ts').then(({ areaMark }) =>
              this.#mark(by, signal.area && areaMark(scene.layout, signal.area, name)),
            );
          else this.#show(signal.at, name);
        },
      }),
    );
  }

  /** To gather is to turn everyone's view there too. */
  ping(at: Point, kind: 'ping' | 'gather' = 'ping'): void {
    this.#top.session.client.signal?.({ kind, scene: this.#top.table.scene?.id ?? '', at });
    this.#show(at, '');
  }

  measure(ends: [Point, Point] | null): void {
    this.#ends = ends;
    if (this.#reportDue) return;
    this.#reportDue = true;
    setTimeout(() => {
      this.#reportDue = false;
      this.#top.session.client.signal?.({
        kind: 'ruler',
        scene: this.#top.table.scene?.id ?? '',
        ends: this.#ends,
      });
    }, RULER_MS.report);
  }

  #mark(by: string, mark: Mark | null): void {
    if (mark) showFor(this.rulers, by, mark, RULER_MS.shown);
    else this.rulers.delete(by);
  }

  #show(at: Point, name: string): void {
    showFor(this.pings, String(this.#count++), { at, name }, PING_MS);
  }
}
