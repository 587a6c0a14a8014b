import type { Modifier } from '@dodeca/protocol';
import type { Monster } from '../creatures/sheet.ts';
import { ARMOR, DEXTERITY_PENALTY } from '../gear/armor.ts';
import type { Bearer } from '../gear/bearer.ts';
import { isFullyLoaded } from '../gear/load.ts';
import { FULL_LOAD_PENALTY } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';

export function dexterityPenalties(sheet: Bearer | Monster, options: Options): Modifier[] {
  if (sheet.kind === 'monster') return [];
  const suit = sheet.armor && ARMOR[sheet.armor];
  return [
    ...(suit ? [{ name: suit.name, amount: DEXTERITY_PENALTY[suit.weight] }] : []),
    ...(isFullyLoaded(sheet, options) ? [{ name: 'Full load', amount: FULL_LOAD_PENALTY }] : []),
  ].filter(({ amount }) => amount !== 0);
}
