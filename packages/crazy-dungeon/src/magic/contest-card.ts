import type { Lens } from '@dodeca/engine';
import { type Card, type CreatureId, strong, type Telling } from '@dodeca/protocol';
import { rollRow } from '../rolls/pool-words.ts';
import type { RolledPool } from '../rolls/pool.ts';
import { CONTROL_MINUTES } from '../rule-numbers.ts';
import { type Casting, markOf } from './casting.ts';

/** A caster's opposed roll against a creature, which is no attack. */
export interface Contest extends Casting {
  other: CreatureId;
  /** What is at stake: a staff's hold on the other, or its belief in an illusion. */
  over: { kind: 'control'; staffless: boolean } | { kind: 'illusion'; illusion: CreatureId };
  cast: RolledPool;
  /** Null against a creature that the staff cannot hold, which need not resist. */
  resisted: RolledPool | null;
}

export type Winner = 'caster' | 'other' | 'neither';

export interface Contested {
  type: 'magic-contested';
  contest: Contest;
  winner: Winner;
}

export interface ContestFrame {
  type: 'magic-contest';
  contest: Contest;
}

interface Wording {
  verdict: Card['verdict'];
  /** Carries on from the other creature's name. */
  result: string;
}

const RESISTS: Wording = { verdict: { word: 'Resisted', tone: 'miss' }, result: 'resists' };

const WORDINGS: Record<Contest['over']['kind'], Record<Winner, Wording>> = {
  control: {
    caster: {
      verdict: { word: 'Controlled', tone: 'hit' },
      result: `obeys for ${CONTROL_MINUTES} minutes`,
    },
    other: RESISTS,
    neither: { verdict: { word: 'Tie', tone: 'plain' }, result: 'resists' },
  },
  illusion: {
    caster: { verdict: { word: 'Fooled', tone: 'hit' }, result: 'is fooled' },
    other: { verdict: { word: 'Seen through', tone: 'miss' }, result: 'sees through it' },
    neither: { verdict: { word: 'Tie', tone: 'plain' }, result: 'is unsure' },
  },
};

/** To those who cannot read the creature, all failures look alike: any detail would tell its kind. */
export function contestCard(contest: Contest, winner: Winner, lens: Lens): Card | null {
  const { over, cast, resisted } = contest;
  const [caster, other] = [lens.who(contest.caster), lens.who(contest.other)];
  const open = lens.reads(contest.other);
  if (!caster || !other || (over.kind === 'illusion' && !open)) return null;
  const { verdict, result } = open ? WORDINGS[over.kind][winner] : RESISTS;
  return {
    title: over.kind === 'control' ? `Control of ${other.name}` : `${other.name} eyes an illusion`,
    verdict,
    rolls: [
      rollRow(caster, cast, winner === 'caster'),
      ...(open && resisted ? [rollRow(other, resisted, winner === 'other')] : []),
    ],
    ruling: open && !resisted ? 'This staff has no hold on such a creature' : null,
    damage: null,
    outcome: [`${other.name} `, strong(result)],
  };
}

export function tellContest({ contest, winner }: Contested, lens: Lens): Telling | null {
  const card = contestCard(contest, winner, lens);
  const caster = lens.who(contest.caster);
  if (!card || !caster) return null;
  const deed = contest.over.kind === 'control' ? ' raises the staff: ' : '’s illusion: ';
  const line = [strong(caster.name), deed, ...card.outcome];
  return { line, card, ...markOf(contest) };
}
