import type { Sheet } from '../creatures/sheet.ts';
import { ARMOR, suitOf } from './armor.ts';

/** What cards call a monster's hide, bark or bone. */
export const NAMELESS_ARMOR = 'Armour';

export interface Protection {
  name: string;
  stops: number;
}

/** Null for the unarmoured. */
export function protectionOf(sheet: Sheet): Protection | null {
  if (sheet.kind === 'hero') {
    const worn = suitOf(sheet);
    return worn && { name: worn.name, stops: worn.stops };
  }
  if (sheet.armor === 0) return null;
  const suit = sheet.wears && ARMOR[sheet.wears];
  // Once the GM has changed the number, the suit's name would mislead.
  return { name: suit?.stops === sheet.armor ? suit.name : NAMELESS_ARMOR, stops: sheet.armor };
}
