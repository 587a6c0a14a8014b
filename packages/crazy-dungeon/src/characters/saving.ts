// A hero as it is kept in a file.
import { savedParticulars, wieldsOf } from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';
import { taught } from '../talents/own.ts';

export const HERO_FILE = { format: 'dodeca-crazy-dungeon-hero', version: 1 } as const;

/** Effects stay behind, since they go by one table's clock and name its creatures. */
export type SavedHero = Omit<Hero, 'kind' | 'effects'>;

/** Field by field, because the whole party is sent it. */
export const savedHero = (hero: Hero): SavedHero => ({
  role: hero.role,
  race: hero.race,
  rank: hero.rank,
  scores: hero.scores,
  hp: hero.hp,
  maxHp: hero.maxHp,
  dead: hero.dead,
  skills: hero.skills,
  move: hero.move,
  power: hero.power,
  favoredEnemy: hero.favoredEnemy,
  staff: hero.staff,
  spells: hero.spells,
  ...taught(hero.ownSpells, hero.ownPower),
  castsUsed: hero.castsUsed,
  clawsUsed: hero.clawsUsed,
  gold: hero.gold,
  armor: hero.armor,
  items: hero.items,
  particulars: savedParticulars(hero),
  ...wieldsOf(hero),
});
