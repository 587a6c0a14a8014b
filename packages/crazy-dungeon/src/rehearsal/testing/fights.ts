// Encounter files for tests. Everyone has 200 HP and waits, unless the test says otherwise.
import { readEncounter, Rehearsal } from '@dodeca/engine';
import { expect } from 'vitest';
import { crazyDungeon } from '../../index.ts';
import { moments, type Odds, sure } from './odds.ts';

type Fields = Record<string, unknown>;
/** Strength, Dexterity, Mind and Spirit. */
type Scores = [number, number, number?, number?];

const RUNS = Number(process.env.ODDS_RUNS ?? 400);

const scoresOf = ([strength, dexterity, mind = 1, spirit = 1]: Scores) => ({
  strength,
  dexterity,
  mind,
  spirit,
});

export const hero = (role: string, scores: Scores, fields: Fields = {}) => ({
  name: 'Hero',
  side: 'party',
  role,
  race: 'human',
  scores: scoresOf(scores),
  hp: 200,
  order: 'wait',
  ...fields,
});

export const mage = (scores: Scores, spells: string[], fields: Fields = {}) =>
  hero('magic-user', scores, { staff: 'druid', spells, ...fields });

export const foe = (scores: Scores, block: Fields = {}, fields: Fields = {}) => ({
  name: 'Foe',
  side: 'foes',
  monster: {
    types: [],
    size: 'medium',
    challengeRank: 1,
    scores: scoresOf(scores),
    hp: 200,
    armor: 0,
    attacks: [{ name: 'Bite', damage: '1d8', class: 'melee' }],
    ...block,
  },
  order: 'wait',
  ...fields,
});

/** Carries the weapon, and attacks Foe with it. */
export const wields = (weapon: string, order: Fields = {}, items: Fields = {}) => ({
  items: { ...(weapon !== 'unarmed' && { [weapon]: 1 }), ...items },
  order: { attack: weapon, targets: ['Foe'], ...order },
});

export const casts = (cast: string, ...targets: string[]) => ({ order: { cast, targets } });

export const bites = (target = 'Hero') => ({ order: { attack: 'Bite', targets: [target] } });

/** A stat block's attacks, for a Bite of another kind. */
export const bite = (damage: string, attackClass = 'melee') => ({
  attacks: [{ name: 'Bite', damage, class: attackClass }],
});

export const stage = (combatants: object[], file: Fields = {}) =>
  readEncounter([crazyDungeon], { rules: 'crazy-dungeon', combatants, ...file }).staging;

export function rehearse(combatants: object[], file: Fields = {}, runs = RUNS) {
  const staging = stage(combatants, file);
  const rehearsal = new Rehearsal(crazyDungeon, staging, 1);
  while (rehearsal.tally.runs < runs) rehearsal.run();
  const { tally } = rehearsal;
  const fate = (name: string) =>
    tally.fates[staging.cast.find((id) => staging.state.game.creatures[id]!.name === name)!]!;
  return {
    tally,
    lost: (name: string) => fate(name).hpLost / runs,
    down: (name: string) => fate(name).downs / runs,
    wins: (label: string) =>
      (tally.wins[staging.sides.find((side) => side.label === label)!.side] ?? 0) / runs,
  };
}

export function expectNear(found: number, odds: Odds | number, what = '') {
  const { mean, sd } = moments(typeof odds === 'number' ? sure(odds) : odds);
  expect(Math.abs(found - mean), `${what} is ${found}, against ${mean}`).toBeLessThanOrEqual(
    (4 * sd) / Math.sqrt(RUNS) + 1e-9,
  );
}

/** Plays one round, unless `file` says more, and holds each one's loss of HP to its exact odds. */
export function expectLosses(
  combatants: object[],
  losses: Record<string, Odds | number>,
  file: Fields = {},
) {
  const { lost } = rehearse(combatants, { rounds: 1, ...file });
  for (const [name, odds] of Object.entries(losses)) expectNear(lost(name), odds, `${name}’s loss`);
}
