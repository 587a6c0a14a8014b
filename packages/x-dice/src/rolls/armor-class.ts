import type { Modifier } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { modifierOf } from '../creatures/traits.ts';
import { modifiersOn } from '../effects/modifiers.ts';
import { ARMOR, SHIELD, UNARMORED } from '../gear/armor.ts';
import { hasShield } from '../gear/equipment.ts';

/** The parts that add up to the AC, of which the first is what is worn. */
export function armorClassParts(sheet: Sheet): Modifier[] {
  const effects = modifiersOn(sheet, 'defence');
  if (sheet.kind === 'monster') return [{ name: 'AC', amount: sheet.ac }, ...effects];
  const suit = sheet.armor ? ARMOR[sheet.armor] : { name: 'No armour', ac: UNARMORED };
  return [
    { name: suit.name, amount: suit.ac },
    { name: 'Shield', amount: hasShield(sheet) ? SHIELD : 0 },
    { name: 'Dexterity', amount: modifierOf(sheet, 'dexterity') },
    ...effects,
  ].filter(({ amount }) => amount !== 0);
}
