import { sumOf } from '@dodeca/adventuring/public';
import type { Modifier } from '@dodeca/protocol';
import { modifierFor } from '../creatures/abilities.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { modifiersOn } from '../effects/modifiers.ts';
import { SHIELD, suitOf, UNARMORED } from '../gear/armor.ts';
import { hasShield } from '../gear/equipment.ts';

export function wornParts(
  hero: Pick<Hero, 'armor' | 'items' | 'particulars' | 'abilities'>,
): Modifier[] {
  const suit = suitOf(hero) ?? { name: 'No armour', ac: UNARMORED };
  return [
    { name: suit.name, amount: suit.ac },
    { name: 'Shield', amount: hasShield(hero) ? SHIELD : 0 },
    { name: 'Dexterity', amount: modifierFor(hero.abilities.dexterity) },
  ].filter(({ amount }) => amount !== 0);
}

/** The parts that add up to the AC, of which the first is what is worn. */
export const armorClassParts = (sheet: Sheet): Modifier[] => [
  ...(sheet.kind === 'monster' ? [{ name: 'Its own', amount: sheet.ac }] : wornParts(sheet)),
  ...modifiersOn(sheet, 'defence'),
];

export const armorClass = (sheet: Sheet): number => sumOf(armorClassParts(sheet));
