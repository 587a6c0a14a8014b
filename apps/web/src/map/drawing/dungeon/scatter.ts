import type { Point } from '@dodeca/maps';

/** Gives the next number, from `least` up to `most`. */
export type Scatter = (least?: number, most?: number) => number;

const LAYERS = { hatching: 1, tint: 2, debris: 3, prop: 4, grass: 5, growth: 6 };

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** Seeded by place alone, so that tiles meet and everyone sees the same cracks. */
export function scatterAt([x, y]: Point, layer: keyof typeof LAYERS): Scatter {
  let state = scramble(scramble(scramble(LAYERS[layer]) + x * 100) + y * 100);
  return (least = 0, most = 1) => {
    state = (state + 0x9e3779b9) >>> 0;
    return least + (scramble(state) / 2 ** 32) * (most - least);
  };
}
