import type { Chapter } from '@dodeca/adventuring/public';
import type { Options } from '../settings/options.ts';
import { basics, credits } from './basics.ts';
import { fights } from './fights.ts';
import { gear } from './gear.ts';
import { heroes } from './heroes.ts';
import { skills } from './skills.ts';
import { moves, powers, spells, staffs } from './talents.ts';
import { monsters, time } from './world.ts';

const CHAPTERS = [
  basics,
  heroes,
  skills,
  gear,
  fights,
  moves,
  powers,
  spells,
  staffs,
  time,
  monsters,
  credits,
];

/** The rules as they stand at a table with these options. */
export const ruleBook = (options: Options): Chapter[] =>
  CHAPTERS.map((chapter) => chapter(options));
