import type { IllusionView } from '@dodeca/crazy-dungeon/public';
import type { CreatureView } from '@dodeca/protocol';
import { sheetOf } from '../dungeon.ts';

export function illusionOf(creature: CreatureView): IllusionView | null {
  const sheet = sheetOf(creature);
  return sheet?.kind === 'monster' ? sheet.illusion : null;
}

/** Those in plain sight that neither saw it cast nor have had their contest. */
export const newcomersTo = (
  beliefs: IllusionView['beliefs'],
  creatures: CreatureView[],
): CreatureView[] =>
  creatures.filter(
    ({ id, hidden, footing }) => footing === 'standing' && !hidden && !beliefs?.[id],
  );
