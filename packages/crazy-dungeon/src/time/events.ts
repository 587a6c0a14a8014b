import { clockEvents, onHero, type TimePassed } from '@dodeca/adventuring';
import { clockFace, figure } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import { type CreatureId, type Line, strong, type Telling } from '@dodeca/protocol';
import type { EventTable } from '../event-table.ts';
import { spanText } from './clock.ts';

interface Rested {
  type: 'rested';
  creature: CreatureId;
  /** HP before and after. */
  from: number;
  to: number;
  /** How many came back. */
  casts: number;
  claws: number;
}

export type TimeEvent =
  | TimePassed
  /** Tells of a `time-passed` that was no round. */
  | { type: 'time-skipped'; seconds: number; clock: number; resting: boolean }
  | Rested;

const back = (count: number, one: string): Line =>
  count === 0 ? [] : [', ', strong(`${count} ${one}${count === 1 ? '' : 's'}`), ' back'];

function tellRest({ creature, from, to, casts, claws }: Rested, lens: Lens): Telling | null {
  const who = lens.who(creature);
  if (!who) return null;
  const healed: Line = to > from ? [`, ${figure(from)} → `, strong(`${figure(to)} HP`)] : [];
  return {
    line: [
      strong(who.name),
      ' is rested',
      ...healed,
      ...back(casts, 'cast'),
      ...back(claws, 'Claw'),
    ],
    ...(to > from && { blow: { creature, text: `+${to - from}`, tone: 'heal' } }),
  };
}

export const timeEvents: EventTable<TimeEvent> = {
  ...clockEvents,
  'time-skipped': {
    tell({ seconds, clock, resting }) {
      const { day, time } = clockFace(clock);
      const what = resting ? 'A rest of' : 'Time passes:';
      return { line: [`${what} ${spanText(seconds)}, until `, strong(`${day}, ${time}`)] };
    },
  },
  rested: {
    evolve: onHero((hero, { to }) => Object.assign(hero, { hp: to, castsUsed: 0, clawsUsed: 0 })),
    tell: tellRest,
  },
};
