import type { CreatureId } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import type { Belief, Effect } from '../effects/effect.ts';

export interface IllusionView {
  words: string;
  /** The GM's alone. Whoever is not here has yet to see it. */
  beliefs: Record<CreatureId, Belief> | null;
}

/** Each observer has one contest. */
export const isSettled = (belief: Belief | undefined): boolean =>
  belief !== undefined && belief !== 'witness';

export function illusionOn({ effects }: Sheet): Extract<Effect, { kind: 'illusion' }> | null {
  return effects.illusion?.kind === 'illusion' ? effects.illusion : null;
}

export function illusionView(sheet: Sheet, gm: boolean): IllusionView | null {
  const illusion = illusionOn(sheet);
  return illusion && { words: illusion.words, beliefs: gm ? illusion.beliefs : null };
}
