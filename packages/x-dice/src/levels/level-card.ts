import type { Lens } from '@dodeca/engine';
import {
  counted,
  type CreatureId,
  type Line,
  listLine,
  type RollRow,
  strong,
  type Telling,
} from '@dodeca/protocol';
import { joined, poolRow } from '../rolls/pool-roll.ts';
import type { LevelGain, Reroll } from './gain-level.ts';

export interface LevelGained {
  type: 'level-gained';
  creature: CreatureId;
  gain: LevelGain;
  /** Current HP afterwards. */
  hp: number;
  /** Whether the table plays with Magic Points. They are rolled either way. */
  points: boolean;
}

const rerollLine = ({ from, to }: Reroll, what: string): Line =>
  to > from ? [from > 0 ? `${from} → ` : '', strong(`${to} ${what}`)] : [`${what} stay at ${from}`];

export function tellLevel(
  { creature, gain, points }: Pick<LevelGained, 'creature' | 'gain' | 'points'>,
  title: string,
  lens: Lens,
): Telling | null {
  const who = lens.who(creature);
  if (!who) return null;
  const mp = points ? gain.mp : null;
  const row = ({ roll, from, to }: Reroll, what: string, pool: string): RollRow =>
    poolRow(
      who,
      `${what}: ${roll.faces.length} ${pool}${from > 0 ? `, to beat ${from}` : ''}`,
      roll,
      to > from,
    );
  const outcome = joined([
    rerollLine(gain.hp, 'HP'),
    mp ? rerollLine(mp, 'Magic Points') : [],
    gain.toLearn.length > 0 ? [strong(counted(gain.toLearn.length, 'spell')), ' to learn'] : [],
  ]);
  const assets = [`${gain.hp.to} HP`, ...(mp ? [counted(mp.to, 'Magic Point')] : [])].map(strong);
  const lessons =
    gain.toLearn.length > 0 ? [`${counted(gain.toLearn.length, 'spell')} to learn`] : [];
  return {
    line: [strong(who.name), ` ${title}, with `, ...listLine([...assets, ...lessons])],
    card: {
      title: `${who.name} ${title}`,
      verdict: { word: `Level ${gain.level}`, tone: 'good' },
      rolls: [row(gain.hp, 'Hit Points', 'HD'), ...(mp ? [row(mp, 'Magic Points', 'MD')] : [])],
      ruling: gain.hp.from > 0 ? 'The whole pool is rolled, and the higher maximum stays' : null,
      damage: null,
      outcome,
    },
  };
}
