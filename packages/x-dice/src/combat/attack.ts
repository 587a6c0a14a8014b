import { signed, sumOf, traitsOf, wielding } from '@dodeca/adventuring/public';
import type { Modifier } from '@dodeca/protocol';
import { ABILITY_NAMES } from '../creatures/abilities.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { hasClass, hasRace, hasTag, modifierOf } from '../creatures/traits.ts';
import { modifiersOn } from '../effects/modifiers.ts';
import { weaponsOf, type Wielded } from '../gear/equipment.ts';
import { poolText } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import type { Edition } from '../tables/tables.ts';

// What an attack rolls, before any die is cast.

export type Attack = Wielded;

export const FISTS: Attack = {
  id: 'unarmed',
  name: 'Unarmed',
  art: 'fist',
  reach: 'melee',
  bonus: 0,
  ammunition: null,
  formula: '1d2',
};

export function attacksOf(sheet: Sheet): Attack[] {
  if (sheet.kind === 'hero') return weaponsOf(sheet);
  const [traits, { attack: name, damage: formula }] = [traitsOf(sheet), sheet];
  return [
    { ...FISTS, id: 'attack', name, art: 'claw-slashes', formula, ...(traits && { traits }) },
  ];
}

const real = (modifiers: Modifier[]): Modifier[] => modifiers.filter(({ amount }) => amount !== 0);

export function toHit(sheet: Sheet, attack: Attack, world: Edition): Modifier[] {
  const { reach, bonus, bonusName = 'Magic' } = attack;
  const ability = reach === 'melee' ? 'strength' : 'dexterity';
  return real([
    { name: 'HD', amount: diceOf(sheet, 'hd', world) },
    { name: ABILITY_NAMES[ability], amount: modifierOf(sheet, ability) },
    { name: bonusName, amount: bonus },
    ...modifiersOn(wielding(sheet, attack), 'attack'),
  ]);
}

/** A 20 always hits, and a 1 always misses. */
export const hits = (face: number, total: number, ac: number): boolean =>
  face === 20 || (face !== 1 && total >= ac);

export interface Harm {
  formula: string;
  /** The ability that gives those dice, if one does. */
  talent: 'Deadly Swordsman' | 'Killing Stroke' | null;
  modifiers: Modifier[];
}

export function harmOf(
  sheet: Sheet,
  attack: Attack,
  world: Edition,
  against?: { target: Sheet; face: number },
): Harm {
  const hd = diceOf(sheet, 'hd', world);
  const hated =
    hasRace(sheet, 'dwarf') &&
    against &&
    (hasTag(against.target, 'orc') || hasTag(against.target, 'goblin'));
  const modifiers = real([
    { name: 'Strength', amount: attack.reach === 'melee' ? modifierOf(sheet, 'strength') : 0 },
    { name: attack.bonusName ?? 'Magic', amount: attack.bonus },
    { name: 'Hated Foes', amount: hated ? hd : 0 },
    ...modifiersOn(wielding(sheet, attack), 'damage'),
  ]);
  const fighter = hasClass(sheet, 'fighter');
  if (fighter && against?.face === 20)
    return { formula: poolText(hd), talent: 'Killing Stroke', modifiers };
  if (attack.formula) return { formula: attack.formula, talent: null, modifiers };
  return fighter
    ? { formula: poolText(Math.ceil(hd / 3)), talent: 'Deadly Swordsman', modifiers }
    : { formula: poolText(1), talent: null, modifiers };
}

export const toHitText = (sheet: Sheet, attack: Attack, world: Edition): string =>
  `1d20${signed(sumOf(toHit(sheet, attack, world)))}`;

export const harmText = ({ formula, modifiers }: Harm): string =>
  formula + signed(sumOf(modifiers));

/** The most HD that a foe can have for a Fighter to Bash Heads; 0 for anyone who cannot. */
export const bashesUpTo = (sheet: Sheet, world: Edition): number =>
  hasClass(sheet, 'fighter') ? Math.floor(diceOf(sheet, 'hd', world) / 3) : 0;
