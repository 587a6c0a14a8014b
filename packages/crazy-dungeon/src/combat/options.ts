import { describeTraits, priceOfUse, signed, sumOf, wielding } from '@dodeca/adventuring/public';
import { contest, highestOf, roll } from '@dodeca/dice';
import { type ActionOption, cached } from '@dodeca/protocol';
import { ABILITY_TERMS } from '../abilities/terms.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { diceIn, oddsOf, type Pool, POOL_DIE, poolText } from '../rolls/pool.ts';
import { SECOND_SHOT_PENALTY } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';
import { attackPool, attackPools } from './attack-pool.ts';
import { type Attack, keyOf, OTHER } from './attack.ts';
import { heroAttacks } from './hero-attacks.ts';
import { isKnockedOutOf } from './knockback.ts';
import { monsterAttacks } from './monster-attacks.ts';
import { NON_COMBAT, PHASE_OF_CLASS } from './phases.ts';
import { priceText } from './price.ts';

// A yardstick for putting a hero's attacks in order, which tells nothing about the real target.

const ORDINARY_DEFENCE = highestOf(2, POOL_DIE);

// Options are listed several times a turn, and heroes have few pools and formulas between them.
const chances: Record<string, number> = {};
const means: Record<string, number> = {};

const chanceToHit = (pool: Pool): number =>
  (chances[`${diceIn(pool)} ${sumOf(pool.modifiers)}`] ??=
    1 - contest(oddsOf(pool), ORDINARY_DEFENCE).lose);

const meanOf = (formula: string): number =>
  (means[formula] ??= (roll(formula, () => 1).total + roll(formula, (sides) => sides).total) / 2);

/**
 * The damage to expect against an ordinary foe. The first attack is used when a plan names none, so
 * a Power or a price in HP, which is for the player to choose, ranks below any plain attack.
 */
function worthOf(attack: Attack, pool: Pool): number {
  if (attack.barred !== null) return -2;
  if (attack.power || attack.price?.kind === 'blood') return -1;
  return (meanOf(attack.damage) + (attack.bonus?.amount ?? 0)) * chanceToHit(pool);
}

export const OTHER_OPTION: ActionOption = {
  id: OTHER,
  name: 'Other',
  art: 'hand',
  phase: NON_COMBAT,
  summary: 'Tell the GM your idea',
  cost: null,
  takes: 'words',
  barred: null,
};

const useOf = (sheet: Sheet, attack: Attack): ReturnType<typeof priceOfUse> =>
  priceOfUse(sheet, keyOf(attack), attack.traits ?? {});

interface Pooled {
  attack: Attack;
  pool: Pool;
}

/** A hero's best comes first, and a monster's are in its stat block's order. */
export const pooledAttacks = cached((sheet: Sheet, options: Options): readonly Pooled[] => {
  const poolFor = attackPools(sheet, null, options);
  const attacks =
    sheet.kind === 'monster' ? monsterAttacks(sheet.attacks) : heroAttacks(sheet, options);
  return attacks
    .map((usual) => {
      const knocked = usual.barred === null && isKnockedOutOf(sheet.effects, usual.class);
      const barred = knocked ? 'Knocked back' : (usual.barred ?? useOf(sheet, usual).barred);
      const attack = barred === usual.barred ? usual : { ...usual, barred };
      const armed = wielding(sheet, attack);
      const pool = armed === sheet ? poolFor(attack) : attackPool(armed, attack, null, options);
      return { attack, pool, worth: sheet.kind === 'hero' ? worthOf(attack, pool) : 0 };
    })
    .sort((a, b) => b.worth - a.worth);
});

/** For a sheet, which gives a Thief's weapon once, with the better score. */
export const attacksOf = (sheet: Sheet, options: Options): Attack[] =>
  pooledAttacks(sheet, options)
    .map(({ attack }) => attack)
    .filter(
      ({ name, variant }, index, all) =>
        !variant || index === all.findIndex((other) => other.name === name),
    );

export function damageText({ damage, bonus, againstUndead, traits }: Attack): string {
  const usual = `${damage}${signed(bonus?.amount ?? 0)}${traits?.of ? ` ${traits.of}` : ''}`;
  return againstUndead ? `${usual} (undead ${againstUndead})` : usual;
}

export function optionOf(sheet: Sheet, { attack, pool }: Pooled): ActionOption {
  const { id, name, art, most, variant, price, power, barred } = attack;
  const again =
    power === 'double-shot' ? `, and again at ${signed(SECOND_SHOT_PENALTY)} on a hit` : '';
  const more = attack.traits ? describeTraits(ABILITY_TERMS, attack.traits) : '';
  const option: ActionOption = {
    id,
    name,
    art,
    phase: PHASE_OF_CLASS[attack.class],
    summary: `Roll ${poolText(pool)}, deal ${damageText(attack)}${again}${more && `. ${more}`}`,
    cost: price && sheet.kind === 'hero' ? priceText(sheet, price) : useOf(sheet, attack).cost,
    takes: 'target',
    barred,
  };
  if (most) option.most = most;
  if (most && attack.traits) option.sweeps = true;
  if (attack.traits?.strikes) option.inTurn = true;
  if (variant) option.variant = variant;
  return option;
}
