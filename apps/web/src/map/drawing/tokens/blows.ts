import { cellCentre, clamp } from '@dodeca/maps';
import type { CreatureId } from '@dodeca/protocol';
import { backOut } from 'svelte/easing';
import { toScreen, type Camera } from '../camera.ts';
import { drawAt, type Pen } from '../pen.ts';
import type { Blow, Piece } from '../pieces.ts';
import { paintBadge } from './badge.ts';

const POP_MS = 320;

const GROUNDS: Record<Blow['tone'], string> = {
  hit: '--arrow-foe',
  miss: '--hover',
  heal: '--ink-good',
};

/** Remembers when each blow landed, so that it pops only once. */
export class Blows {
  #landed = new Map<string, number>();

  /** Gives false while one is still popping. */
  paint(
    pen: Pen,
    { blows, pieces }: { blows: readonly Blow[]; pieces: readonly Piece[] },
    camera: Camera,
    { now, calm }: { now: number; calm: boolean },
  ): boolean {
    this.#landed = new Map(blows.map(({ id }) => [id, this.#landed.get(id) ?? now]));
    const size = Math.round(clamp(camera.cell / 3, 14, 24));
    const earlier = new Map<CreatureId, number>();
    let settled = true;

    for (const { id, creature, text, tone } of blows) {
      const piece = pieces.find((candidate) => candidate.creature.id === creature);
      if (!piece) continue;
      const place = earlier.get(creature) ?? 0;
      earlier.set(creature, place + 1);
      const progress = calm ? 1 : Math.min(1, (now - (this.#landed.get(id) ?? now)) / POP_MS);
      settled &&= progress === 1;

      const [x, y] = toScreen(camera, cellCentre(piece.at));
      // Well onto its token, or in a crowd it could be taken for a neighbour's.
      drawAt(pen, [x + camera.cell * 0.28, y - camera.cell * 0.48 - place * size * 1.65], () => {
        pen.scale(backOut(progress), backOut(progress));
        paintBadge(pen, text, { size, ground: GROUNDS[tone], ink: '--paper' });
      });
    }
    return settled;
  }
}
