import { roll } from '@dodeca/dice';
import type { ActionOption } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { signed } from '../figures.ts';
import { countOf, ITEMS } from '../gear/items.ts';
import { poolText } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';
import { attackPool, chanceToHit } from './attack-pool.ts';
import { type Attack, OTHER } from './attack.ts';
import { heroAttacks } from './hero-attacks.ts';
import { monsterAttacks } from './monster-attacks.ts';
import { NON_COMBAT, PHASE_OF_CLASS } from './phases.ts';

const OTHER_OPTION: ActionOption = {
  id: OTHER,
  name: 'Other',
  art: 'hand',
  phase: NON_COMBAT,
  summary: 'Tell the GM your idea',
  cost: null,
  takes: 'words',
  barred: null,
};

/** The damage that a hero can expect of an attack on an ordinary foe. */
function worth(hero: Sheet, attack: Attack, options: Options): number {
  if (attack.barred !== null) return -1;
  const least = roll(attack.damage, () => 1).total;
  const most = roll(attack.damage, (sides) => sides).total;
  const mean = (least + most) / 2 + (attack.bonus?.amount ?? 0);
  return mean * chanceToHit(attackPool(hero, attack.class, null, options));
}

/** The best one first. */
export function attacksOf(sheet: Sheet, options: Options): Attack[] {
  if (sheet.kind === 'monster') return monsterAttacks(sheet);
  return heroAttacks(sheet)
    .map((attack) => ({ attack, worth: worth(sheet, attack, options) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ attack }) => attack);
}

export function damageText({ damage, bonus, againstUndead }: Attack): string {
  const usual = `${damage}${signed(bonus?.amount ?? 0)}`;
  return againstUndead ? `${usual} (undead ${againstUndead})` : usual;
}

function costOf(sheet: Sheet, { spends }: Attack): string | null {
  if (!spends || sheet.kind === 'monster') return null;
  const count = countOf(sheet.items, spends);
  const { name, bundle } = ITEMS[spends];
  if (count === 0) return null;
  if (count === 1) return `Uses your last ${name.toLowerCase()}`;
  return `Uses 1 of your ${count} ${bundle?.plural ?? 'vials'}`;
}

export const optionsOf = (sheet: Sheet, options: Options): ActionOption[] => [
  ...attacksOf(sheet, options).map((attack): ActionOption => ({
    id: attack.id,
    name: attack.name,
    art: attack.art,
    phase: PHASE_OF_CLASS[attack.class],
    summary: `Roll ${poolText(attackPool(sheet, attack.class, null, options))}, deal ${damageText(attack)}`,
    cost: costOf(sheet, attack),
    takes: 'target',
    barred: attack.barred,
  })),
  OTHER_OPTION,
];
