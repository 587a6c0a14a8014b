import type { Blueprint } from '@dodeca/engine';
import type { Sheet } from './sheet.ts';

export const blueprint = (
  face: Omit<Blueprint<Sheet>, 'kind' | 'sheet'>,
  sheet: Omit<Sheet, 'maxHp'>,
): Blueprint<Sheet> => ({ ...face, kind: sheet.title, sheet: { ...sheet, maxHp: sheet.hp } });
