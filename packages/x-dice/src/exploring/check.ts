import { percent, signed, sumOf, titled } from '@dodeca/adventuring/public';
import { chanceAbove, type Odds, shifted, sumOfDice } from '@dodeca/dice';
import type { Modifier } from '@dodeca/protocol';
import {
  type Ability,
  ABILITY_IDS,
  ABILITY_NAMES,
  inOrder,
  SAVE_TARGET,
} from '../creatures/abilities.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { hasClass, hasRace } from '../creatures/traits.ts';
import { modifiersOn } from '../effects/modifiers.ts';
import { wearsMetal } from '../gear/equipment.ts';
import { POOL_DIE, poolText } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import { saveModifiers } from '../rolls/save.ts';
import type { Edition } from '../tables/tables.ts';
import { type SkillId, SKILLS } from './skills.ts';

// What is rolled, and with which dice. The browser works out odds with the same functions.

export const HIDDEN_FOLK_DICE = 6;

/** In feet. */
export const CLIMB = { usual: 30, highest: 200, perDie: 10 };

export interface SkillUse {
  skill: SkillId;
  /** For Surprise and Notice: not creeping, or not on watch. */
  idle?: boolean;
  /** In natural terrain. */
  wild?: boolean;
  /** Of a climb. */
  height?: number;
}

export type Check = SkillUse | { save: Ability };

/** The parts from which any check of one creature is put together. */
export interface Aptitudes {
  sd: number;
  thief: boolean;
  dwarf: boolean;
  halfling: boolean;
  metal: boolean;
  /** On every roll of Skill Dice. */
  modifiers: Modifier[];
  saves: Record<Ability, number>;
}

export const aptitudesOf = (sheet: Sheet, world: Edition): Aptitudes => ({
  sd: diceOf(sheet, 'sd', world),
  thief: hasClass(sheet, 'thief'),
  dwarf: hasRace(sheet, 'dwarf'),
  halfling: hasRace(sheet, 'halfling'),
  metal: sheet.kind === 'hero' && wearsMetal(sheet),
  modifiers: modifiersOn(sheet, 'check'),
  saves: inOrder(...ABILITY_IDS.map((ability) => sumOf(saveModifiers(sheet, ability)))),
});

export const checkName = (check: Check): string =>
  'save' in check ? `${ABILITY_NAMES[check.save]} save` : SKILLS[check.skill].name;

export function barToSkill(aptitudes: Aptitudes, skill: SkillId): string | null {
  const { name, needs } = SKILLS[skill];
  return needs && !aptitudes[needs] ? `Only a ${titled(needs)} can roll ${name}` : null;
}

export const canBeIdle = (skill: SkillId): boolean => skill === 'surprise' || skill === 'notice';
/** Unless it is said otherwise, one who tries to Surprise is creeping, and nobody is on watch. */
export const isIdle = ({ skill, idle }: SkillUse): boolean =>
  canBeIdle(skill) && (idle ?? skill === 'notice');

export const isStealth = (skill: SkillId): boolean => skill === 'hide' || skill === 'surprise';

export interface SkillPool {
  dice: number;
  basis: string;
  modifiers: Modifier[];
}

export interface Circumstances {
  /** Someone in the company is no Halfling. */
  mixed?: boolean;
  modifier?: Modifier;
}

export function skillPool(
  aptitudes: Aptitudes,
  use: SkillUse,
  { mixed, modifier }: Circumstances = {},
): SkillPool {
  const [{ skill, wild }, { sd, halfling, metal }] = [use, aptitudes];
  const modifiers = [...aptitudes.modifiers, ...(modifier ? [modifier] : [])];
  if (isIdle(use)) {
    return { dice: 1, basis: skill === 'notice' ? 'Not on watch' : 'Not creeping', modifiers };
  }
  if (!halfling || !wild || !isStealth(skill) || sd >= HIDDEN_FOLK_DICE)
    return { dice: sd, basis: `${sd} SD`, modifiers };
  if (!metal && !mixed) return { dice: HIDDEN_FOLK_DICE, basis: 'Hidden Folk', modifiers };
  return {
    dice: sd,
    basis: `${sd} SD: no Hidden Folk ${metal ? 'in metal' : 'among other folk'}`,
    modifiers,
  };
}

export const oddsOf = ({ dice, modifiers }: SkillPool): Odds =>
  shifted(sumOfDice(dice, POOL_DIE), sumOf(modifiers));

/** Such as "3d6+1", where it comes from, and the chance of making the number if that is known. */
export function prospectOf(
  aptitudes: Aptitudes,
  check: Check,
  tn: number | undefined,
  around: Circumstances = {},
): { dice: string; sources: string; chance: string | null } {
  if ('save' in check) {
    const bonus = aptitudes.saves[check.save] + (around.modifier?.amount ?? 0);
    const chance = chanceAbove(shifted(sumOfDice(1, 20), bonus), SAVE_TARGET - 1);
    return { dice: `1d20${signed(bonus)}`, sources: checkName(check), chance: percent(chance) };
  }
  const pool = skillPool(aptitudes, check, around);
  // A climber whose dice all show 1 falls, whatever the total.
  const least = check.skill === 'climb' ? oddsOf(pool).least + 1 : -Infinity;
  return {
    dice: poolText(pool.dice, pool.modifiers),
    sources: pool.basis,
    chance: tn === undefined ? null : percent(chanceAbove(oddsOf(pool), Math.max(tn, least) - 1)),
  };
}
