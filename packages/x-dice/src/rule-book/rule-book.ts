import type { Book } from '@dodeca/adventuring/public';
import { USUAL_OPTIONS, type Options } from '../settings/options.ts';
import type { Edition } from '../tables/tables.ts';
import { basics, classes, credits, growing, races } from './characters.ts';
import { spellcraft, spellLists } from './magic.ts';
import { equipment, exploration, fights } from './play.ts';

const CHAPTERS = [
  basics,
  classes,
  races,
  growing,
  fights,
  spellcraft,
  spellLists,
  exploration,
  equipment,
  credits,
];

/** The rules as they stand at a table, or with null, away from any. */
export const ruleBook = (world: (Edition & { options: Options }) | null): Book => ({
  title: 'X-Dice, over a base game of our own',
  examples: 'climb, scroll, Backstab',
  chapters: CHAPTERS.map((chapter) => chapter(world ?? { edited: {}, options: USUAL_OPTIONS })),
});
