import type { IllusionView } from '@dodeca/crazy-dungeon/public';
import type { CreatureView } from '@dodeca/protocol';
import { sheetOf } from '../dungeon.ts';

export function illusionOf(creature: CreatureView): IllusionView | null {
  const sheet = sheetOf(creature);
  return sheet?.kind === 'monster' ? sheet.illusion : null;
}
