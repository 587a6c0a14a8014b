import {
  type Bar,
  isOnSale,
  isReturn,
  itemOf,
  listsUnder,
  lotName,
  NOT_SOLD,
  type Purchase,
  shortOfGold,
  type Trimmed,
  withOne,
  withPurchase,
} from '@dodeca/adventuring/public';
import { type Abilities, type Ability, ABILITY_IDS } from '../creatures/abilities.ts';
import type { ClassId } from '../creatures/classes.ts';
import type { RaceId } from '../creatures/races.ts';
import { ARMOR } from '../gear/armor.ts';
import { LISTS } from '../gear/items.ts';
import { barToWearing } from '../gear/kit.ts';
import { findSpell } from '../tables/tables.ts';
import { type Build, type BuildContext, firstSpells, goldLeft, heroOf } from './build.ts';
import { RACE_LOOKS } from './looks.ts';

// One change to a build at a time, which never leaves it over a budget.

type By = 1 | -1;

export type BuildChoice =
  | { kind: 'class'; id: ClassId; by: By }
  | { kind: 'race'; race: RaceId }
  /** Trades scores with the ability that has the next higher or lower one. */
  | { kind: 'swap'; ability: Ability; by: By }
  | { kind: 'spell'; spell: string; by: By }
  | Purchase;

export function swapPartner(abilities: Abilities, ability: Ability, by: By): Ability | undefined {
  const gap = (other: Ability): number => (abilities[other] - abilities[ability]) * by;
  return ABILITY_IDS.filter((other) => gap(other) > 0).sort((a, b) => gap(a) - gap(b))[0];
}

function swapped(build: Build, ability: Ability, by: By, context: BuildContext): number[] {
  const partner = swapPartner(heroOf(build, context).abilities, ability, by) ?? ability;
  const [here, there] = [ABILITY_IDS.indexOf(ability), ABILITY_IDS.indexOf(partner)];
  return build.order.with(here, build.order[there] ?? there).with(there, build.order[here] ?? here);
}

function applied(build: Build, choice: BuildChoice, context: BuildContext): Build {
  switch (choice.kind) {
    case 'class':
      return { ...build, classes: [...new Set(withOne(build.classes, choice.id, choice.by))] };
    case 'race': {
      const ownFace = build.art !== RACE_LOOKS[build.race].art;
      return {
        ...build,
        race: choice.race,
        art: ownFace ? build.art : RACE_LOOKS[choice.race].art,
      };
    }
    case 'swap':
      return { ...build, order: swapped(build, choice.ability, choice.by, context) };
    case 'spell':
      return { ...build, spells: withOne(build.spells, choice.spell, choice.by) };
    case 'item':
    case 'suit':
      return withPurchase(build, choice, ARMOR);
  }
}

export function barTo(build: Build, choice: BuildChoice, context: BuildContext): Bar | null {
  if (isReturn(choice) || choice.kind === 'class' || choice.kind === 'race') return null;
  const after = applied(build, choice, context);
  if (choice.kind === 'spell') {
    const over = after.spells.length > firstSpells(build, context).count;
    return over ? { reason: 'You have no spells to choose left. Take one back first.' } : null;
  }
  if (!context.thrown)
    return { reason: 'Roll for your abilities and gold first, under Abilities.' };
  if (choice.kind === 'swap') return null;
  if (!after.purchases.every((id) => isOnSale(LISTS, id, after.house))) return NOT_SOLD;
  const unfit = barToWearing(heroOf(after, context));
  if (unfit) return { short: 'Not for a Thief', reason: unfit };
  return goldLeft(after, context) < 0 ? shortOfGold(-goldLeft(after, context)) : null;
}

/** What was bought first is kept first. */
export function trim(build: Build, context: BuildContext): Trimmed<Build> {
  const { offered, count } = firstSpells(build, context);
  const spells = build.spells
    .filter((id) => offered.some((spell) => spell.id === id))
    .slice(0, count);
  const lost = build.spells
    .filter((id) => !spells.includes(id))
    .map((id) => ({ what: findSpell(context, id)?.name ?? id, why: 'not yours to learn' }));

  const kept: Build = { ...build, spells, purchases: [] };
  const lists = listsUnder(LISTS, build.house);
  const tooHeavy = barToWearing(heroOf(build, context)) === null ? null : build.armor;
  for (const item of build.purchases) {
    const why =
      item === tooHeavy
        ? 'not for a Thief'
        : goldLeft(kept, context) < itemOf(lists, item).price
          ? 'not enough gold'
          : null;
    if (why) lost.push({ what: lotName(lists, item), why });
    else kept.purchases.push(item);
  }
  const armor = build.armor && kept.purchases.includes(build.armor) ? build.armor : null;
  return { build: { ...kept, armor }, lost };
}

/** A barred choice changes nothing. */
export const choose = (build: Build, choice: BuildChoice, context: BuildContext): Trimmed<Build> =>
  barTo(build, choice, context)
    ? { build, lost: [] }
    : trim(applied(build, choice, context), context);
