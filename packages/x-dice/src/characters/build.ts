import { costOf, goodsBought, type Looks, type Shopper } from '@dodeca/adventuring/public';
import { inOrder } from '../creatures/abilities.ts';
import type { ClassId } from '../creatures/classes.ts';
import { type Hero, newHero } from '../creatures/sheet.ts';
import { LISTS } from '../gear/items.ts';
import { SPELLS_PER_LEVEL } from '../levels/gain-level.ts';
import { diceOf, isWizard } from '../rolls/pools.ts';
import type { Options } from '../settings/options.ts';
import { learnable } from '../spells/learning.ts';
import type { Spell } from '../spells/spell.ts';
import type { Edition } from '../tables/tables.ts';
import { RACE_LOOKS } from './looks.ts';

// The choices that make a hero of level 1, and what they come to.

/** The server's dice for one new hero. */
export interface StartingRoll {
  /** 3d6 for each ability. */
  scores: number[];
  gold: number;
  /** How many times the seat has rolled for this hero. */
  tries: number;
}

export interface Build extends Looks, Shopper, Pick<Hero, 'race' | 'spells'> {
  classes: ClassId[];
  /** For each ability, which of the thrown scores it takes. */
  order: number[];
}

/** What a build is made against. */
export interface BuildContext extends Edition {
  options: Options;
  thrown: StartingRoll | null;
}

export const newBuild = (color = 1): Build => ({
  name: '',
  art: RACE_LOOKS.human.art,
  color,
  race: 'human',
  classes: [],
  order: [0, 1, 2, 3, 4, 5],
  spells: [],
  purchases: [],
  armor: null,
});

export const goldLeft = (build: Build, { thrown }: BuildContext): number =>
  (thrown?.gold ?? 0) - costOf(LISTS, build);

/** Its Hit Points and Magic Points are rolled when it comes to the table. */
export function heroOf(build: Build, context: BuildContext): Hero {
  const { race, classes, order, spells, armor } = build;
  return newHero({
    race,
    abilities: inOrder(...order.map((index) => context.thrown?.scores[index] ?? 10)),
    levels: Object.fromEntries(classes.map((id) => [id, 1])),
    xp: Object.fromEntries(classes.map((id) => [id, 0])),
    hp: 0,
    spells,
    gold: Math.max(0, goldLeft(build, context)),
    armor,
    ...goodsBought(LISTS, build),
  });
}

/** The wizard spells that a new hero chooses among, and how many of them. */
export function firstSpells(
  build: Build,
  context: BuildContext,
): { offered: Spell[]; count: number } {
  const hero = { ...heroOf(build, context), spells: [] };
  if (!isWizard(hero, context)) return { offered: [], count: 0 };
  const offered = learnable(hero, context, diceOf(hero, 'md', context));
  return { offered, count: Math.min(SPELLS_PER_LEVEL, offered.length) };
}
