// Why each derived number on a sheet is what it is.
import { inHalves, type PackView, signed } from '@dodeca/adventuring/public';
import type { Attack } from '../combat/attack.ts';
import { damageText } from '../combat/options.ts';
import { RACES } from '../creatures/races.ts';
import { ROLES } from '../creatures/roles.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { hasRole, wholeRank } from '../creatures/traits.ts';
import { capacityOf } from '../gear/load.ts';
import { protectionOf } from '../gear/protection.ts';
import { gainOf } from '../ranks/growth.ts';
import { poolSources } from '../rolls/pool-words.ts';
import { type Pool, poolText } from '../rolls/pool.ts';
import { BACKLASH, FULL_LOAD_PENALTY } from '../rule-numbers.ts';

const whyRoll = (pool: Pool): string => `Roll ${poolText(pool)}: ${poolSources(pool)}.`;

export function whyHp(sheet: Sheet): string[] {
  const falling = 'Unconscious at 0 or less, where another hit kills.';
  if (sheet.kind === 'monster') return [falling];
  const { name, hp } = ROLES[sheet.role];
  const source = wholeRank(sheet) > 1 ? 'since Rank 1' : 'by the GM';
  const since = sheet.maxHp === hp ? '' : `, ${signed(sheet.maxHp - hp)} ${source}`;
  return [`${name} ${hp}${since}.`, `Each whole Rank adds ${gainOf(sheet)}.`, falling];
}

export function whyAttack(attack: Attack, pool: Pool): string[] {
  const { damage, bonus, backlash } = attack;
  const parts = bonus ? `: ${damage}, ${bonus.name} ${signed(bonus.amount)}` : '';
  return [
    whyRoll(pool),
    `Damage ${damageText(attack)}${parts}. The target’s armour comes off it.`,
    ...(backlash
      ? [`The best damage roll hurts the attacker too, for ${BACKLASH.replace('-', '−')}.`]
      : []),
  ];
}

function whyTies(sheet: Sheet): string {
  const armored = protectionOf(sheet) !== null;
  if (hasRole(sheet, 'fighter')) {
    return `Fighters win ties${armored ? '' : ', but not unarmoured against another Fighter'}.`;
  }
  return armored
    ? 'Armour wins ties, except against a Fighter.'
    : 'Without armour, a tie is a hit.';
}

export const whyDefence = (sheet: Sheet, pool: Pool): string[] => [whyRoll(pool), whyTies(sheet)];

export function whyLoad(hero: Hero, { items }: PackView): string[] {
  const { name, carries } = RACES[hero.race];
  const loads = items.map(({ label, load }) => `${label} ${inHalves(load)}`);
  return [
    `Room for ${capacityOf(hero)}: Strength ${hero.scores.strength} × ${carries} (${name}).`,
    `Carried: ${loads.join(', ') || 'nothing'}.`,
    `A full load is ${signed(FULL_LOAD_PENALTY)} on every Dexterity roll.`,
  ];
}
