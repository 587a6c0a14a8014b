import {
  type Block,
  type Chapter,
  creditsTo,
  optionAt,
  ours,
  rule,
  ruling,
  section,
  table,
} from '@dodeca/adventuring/public';
import { chanceToBeat, SUGGESTED_TNS } from '../checks/check.ts';
import { POOL_DIE } from '../rolls/pool.ts';
import { type OptionId, type Options, OPTIONS } from '../settings/options.ts';

export const option = (id: OptionId, options: Options): Block =>
  optionAt(OPTIONS.words[id], options[id]);

const POOLS = [1, 2, 3, 4, 5];

const chance = (rating: number, tn: number): string =>
  chanceToBeat({ score: 'mind', rating, boost: 0, extraDice: [], modifiers: [] }, tn);

export const basics = (): Chapter => ({
  title: 'The basics',
  art: 'd12',
  sections: [
    section(
      'The table',
      rule(
        'One person, the GM, builds the dungeon, runs its monsters and tells the tale. Two to six others play the heroes. Dodeca rolls the dice and keeps the sheets.',
      ),
      rule('Whenever a sum leaves a fraction, round down.'),
      ruling('This mark is on our answer to a question that the game leaves open.'),
      ours('This mark is on what Dodeca adds to the game.'),
    ),
    section(
      'Making a roll',
      rule(
        `A score is a number of d${POOL_DIE}s. When an attempt could fail, roll that many and keep the best. The GM names a Target Number (TN), and you succeed by beating it.`,
      ),
      ruling('To equal the TN is to fail.'),
      ruling(
        `A bonus or penalty changes the kept die’s result; only “one more d${POOL_DIE}” changes how many you roll. A result has no floor, and no face succeeds by itself.`,
      ),
      ruling('A score of 0 rolls no dice. Its result is 0, plus any modifiers.'),
    ),
    section(
      'Target Numbers',
      ours('Suggested TNs, with the chance that so many dice beat each when nothing is added.'),
      table(
        ['Difficulty', 'TN', ...POOLS.map((dice) => `${dice}d${POOL_DIE}`)],
        SUGGESTED_TNS.map(({ name, tn }) => ({
          cells: [name, String(tn), ...POOLS.map((dice) => chance(dice, tn))],
        })),
      ),
    ),
    section(
      'Opposed rolls',
      rule(
        'When someone works against you, each of you rolls the score that fits, and the higher result wins.',
      ),
      rule(
        'On a tie, the GM either lets it stand or has both roll again. Attacks settle their ties in a way of their own.',
      ),
    ),
    section(
      'The GM’s word',
      ours(
        'The GM outranks every rule here, and can add a modifier, deal damage, heal, set a condition or allow what the rules refuse. The log shows it.',
      ),
    ),
  ],
});

export const credits = (): Chapter =>
  creditsTo(
    'Crazy Dungeon is by the author of dndtalk1.blogspot.com. This is its 7th edition, of January 2015.',
  );
