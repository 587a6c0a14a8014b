// The table plays by itself: on and on with auto-play, or to the end of a phase. Either way each turn
// is a `next` of its own, with its own card and undo, and can wait for an answer or for real dice.

import type { Fight } from '../../kernel/fight.ts';
import { PARTY } from '../../kernel/groups.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Pending } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { fightEvents } from './events.ts';
import { type Fighter, isPlanning, lineUp, nextUp, phaseIndex, unready, victor } from './order.ts';

/** Long enough to read a card. */
export const BEAT_MS = 1800;
/** Long enough to see the dice land. */
export const PHASE_BEAT_MS = 700;

const hasQuestions = ({ prompts, awaited }: Pending): boolean =>
  Object.keys({ ...prompts, ...awaited }).length > 0;

const lacksPlans = (fight: Fight, fighters: Fighter[]): boolean =>
  isPlanning(fight) && unready(fighters).length > 0;

/** Which phase it is stays open until the first turn, since a late plan may be for an earlier one. */
function isPhaseOver({ rules, game, pending }: Transaction): boolean {
  const { fight } = game;
  if (!fight) return true;
  if (hasQuestions(pending)) return false;
  const fighters = lineUp(rules, game);
  if (victor(fighters, game)) return true;
  if (lacksPlans(fight, fighters)) return false;
  const next = nextUp(fight, fighters)?.plan;
  if (!next) return true;
  const { phase } = fight.cursor.secret ?? fight.cursor.open;
  return pending.phasePlay === 'begun' && phaseIndex(fight, next.phase) > phaseIndex(fight, phase);
}

/** What the next command to move the round on must name. It tells the group too. */
export function newStep(tx: Transaction): void {
  const step = tx.group === PARTY ? tx.id : `${tx.id}-${tx.group}`;
  tx.emit(fightEvents, { type: 'stepped', step });
}

export function playPhase(tx: Transaction): void {
  const { pending } = tx;
  if (pending.phasePlay) refuse('The phase is being played.', 'stale');
  if (hasQuestions(pending)) refuse('Someone has dice to roll first.');
  if (isPhaseOver(tx)) refuse('No turn is left to play.');
  newStep(tx);
  tx.emit(fightEvents, { type: 'phase-play-set', on: true });
}

export function stopPlaying(tx: Transaction): void {
  const { autoPlay, phasePlay } = tx.pending;
  if (autoPlay) tx.emit(fightEvents, { type: 'auto-play-set', on: false });
  if (phasePlay) tx.emit(fightEvents, { type: 'phase-play-set', on: false });
}

/** How long until the next step, or null while the table waits for someone. */
function timeToNextStep({ rules, game, pending, state }: Transaction): number | null {
  const { fight } = game;
  const { autoPlay, phasePlay } = pending;
  if (!fight || !(autoPlay || phasePlay) || hasQuestions(pending) || state.room.pause) return null;
  const fighters = lineUp(rules, game);
  if (victor(fighters, game) || lacksPlans(fight, fighters)) return null;
  // A hidden turn takes no time of its own, or the players could count the beats.
  if (fight.cursor.secret || phasePlay === 'asked') return 0;
  return phasePlay ? PHASE_BEAT_MS : BEAT_MS;
}

/** Keeps the deadline of the next step in the state, where a restart cannot lose it. */
export function scheduleNextStep(tx: Transaction): void {
  if (tx.pending.phasePlay && isPhaseOver(tx))
    tx.emit(fightEvents, { type: 'phase-play-set', on: false });
  const { dueAt } = tx.pending;
  const wait = timeToNextStep(tx);
  const next = wait === null ? null : (dueAt ?? tx.env.now() + wait);
  if (next !== dueAt) tx.emit(fightEvents, { type: 'step-scheduled', dueAt: next });
}
