// The choices that make a hero of Rank 1, and what they come to.
import {
  costOf,
  goodsBought,
  type Lists,
  listsUnder,
  type Looks,
  type Shopper,
} from '@dodeca/adventuring/public';
import type { Training } from '../checks/skills.ts';
import { newHero } from '../creatures/new-hero.ts';
import { type RaceId, RACES } from '../creatures/races.ts';
import { type RoleId, ROLES } from '../creatures/roles.ts';
import { type Score, SCORE_IDS, type Scores } from '../creatures/scores.ts';
import type { Hero } from '../creatures/sheet.ts';
import { LISTS } from '../gear/items.ts';
import { taught, type Taught } from '../talents/own.ts';
import { RACE_LOOKS } from './looks.ts';
import { FREE_LORE, ranksOf, withRanks } from './training.ts';

export const SCORE_POINTS = 3;
export const FIRST_SPELLS = 2;

export interface Build
  extends
    Looks,
    Shopper,
    Taught,
    Pick<Hero, 'role' | 'race' | 'move' | 'power' | 'favoredEnemy' | 'staff' | 'spells'> {
  /** Spent on each score. */
  points: Scores;
  /** Without a Magic-User's free ranks. */
  skills: Training[];
}

export const newBuild = (role: RoleId, race: RaceId = 'human', color = 1): Build => ({
  name: '',
  art: RACE_LOOKS[race].art,
  color,
  role,
  race,
  points: { strength: 0, dexterity: 0, mind: 0, spirit: 0 },
  skills: [],
  move: null,
  power: null,
  favoredEnemy: null,
  staff: null,
  spells: [],
  purchases: [],
  armor: null,
});

/** Before any point is spent on it. */
export const baseScore = (race: RaceId, score: Score): number =>
  RACES[race].bonus === score ? 2 : 1;

const scoreIn = ({ race, points }: Build, score: Score): number =>
  baseScore(race, score) + points[score];

export const pointsLeft = ({ points }: Build): number =>
  SCORE_IDS.reduce((left, score) => left - points[score], SCORE_POINTS);

export const ranksGranted = (role: RoleId, mind: number): number => ROLES[role].skillRanks + mind;

export const ranksLeft = (build: Build): number =>
  ranksGranted(build.role, scoreIn(build, 'mind')) - ranksOf(build.skills);

export const listsFor = ({ house }: Build): Lists => listsUnder(LISTS, house);

export const goldLeft = (build: Build): number => ROLES[build.role].gold - costOf(LISTS, build);

export function heroOf(build: Build): Hero {
  const { role, race, move, power, favoredEnemy, staff, spells, armor } = build;
  const magical = role === 'magic-user';
  const { items, particulars } = goodsBought(LISTS, build);
  return newHero({
    role,
    race,
    scores: {
      strength: scoreIn(build, 'strength'),
      dexterity: scoreIn(build, 'dexterity'),
      mind: scoreIn(build, 'mind'),
      spirit: scoreIn(build, 'spirit'),
    },
    skills: withRanks(build.skills, FREE_LORE, magical ? FREE_LORE.ranks : 0),
    move,
    power,
    favoredEnemy,
    staff,
    spells,
    ...taught(build.ownSpells, build.ownPower),
    gold: Math.max(0, goldLeft(build)),
    armor,
    items: magical ? { staff: 1, ...items } : items,
    particulars,
  });
}
