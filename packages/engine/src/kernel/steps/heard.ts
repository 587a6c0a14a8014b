import type { SeatId } from '@dodeca/protocol';

/** Whom of the party something was told to. */
export interface Heard {
  toldParty: boolean;
  /** Set if it was only some: players' seats, and the spectators as one. */
  heardBy?: SeatId[];
}

export const wasTold = ({ toldParty, heardBy }: Heard, listener: string): boolean =>
  listener === 'gm' || (heardBy?.includes(listener) ?? toldParty);

/** Whoever heard any of these. */
export function heardOfAny(all: Heard[]): Heard {
  const told = all.filter(({ toldParty }) => toldParty);
  if (told.length === 0) return { toldParty: false };
  if (told.some(({ heardBy }) => !heardBy)) return { toldParty: true };
  return { toldParty: true, heardBy: [...new Set(told.flatMap(({ heardBy }) => heardBy ?? []))] };
}
