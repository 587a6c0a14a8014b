import { savedParticulars, wieldsOf } from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';
import type { Spellbook } from '../spells/travel.ts';

// A hero as it is kept in a file.

export const HERO_FILE = { format: 'dodeca-x-dice-hero', version: 1 } as const;

/** Effects and a wand in the making stay behind, since they go by one table's clock. */
export type SavedHero = Omit<Hero, 'kind' | 'effects' | 'project'> & Spellbook;

/** Field by field, because the whole party is sent it. */
export const savedHero = (hero: Hero): SavedHero => ({
  race: hero.race,
  abilities: hero.abilities,
  levels: hero.levels,
  xp: hero.xp,
  hp: hero.hp,
  maxHp: hero.maxHp,
  dead: hero.dead,
  maxMp: hero.maxMp,
  mpSpent: hero.mpSpent,
  castsUsed: hero.castsUsed,
  spells: hero.spells,
  toLearn: hero.toLearn,
  gold: hero.gold,
  armor: hero.armor,
  items: hero.items,
  particulars: savedParticulars(hero),
  ...wieldsOf(hero),
});
