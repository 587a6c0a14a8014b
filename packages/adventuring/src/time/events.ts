import type { Lens } from '@dodeca/engine';
import { type CreatureId, figure, type Line, strong, type Telling } from '@dodeca/protocol';
import type { EventTable } from '../assembly/event-table.ts';
import { clockFace, spanInWords } from './clock.ts';

export type ClockEvent =
  | { type: 'time-passed'; clock: number }
  /** Tells of a `time-passed` that was no round. */
  | { type: 'time-skipped'; seconds: number; clock: number; resting: boolean };

export const clockEvents = (round: number): EventTable<ClockEvent, unknown, { clock: number }> => ({
  'time-passed': { evolve: ({ world }, { clock }) => (world.clock = clock) },
  'time-skipped': {
    tell({ seconds, clock, resting }) {
      const { day, time } = clockFace(clock);
      const what = resting ? 'A rest of' : 'Time passes:';
      return {
        line: [`${what} ${spanInWords(seconds, round)}, until `, strong(`${day}, ${time}`)],
      };
    },
  },
});

/** `regained` names what came back besides HP, such as "2 casts". */
export function tellRest(
  { creature, from, to }: { creature: CreatureId; from: number; to: number },
  regained: string[],
  lens: Lens,
): Telling | null {
  const who = lens.who(creature);
  if (!who) return null;
  const healed: Line = to > from ? [`, ${figure(from)} → `, strong(`${figure(to)} HP`)] : [];
  return {
    line: [
      strong(who.name),
      ' is rested',
      ...healed,
      ...regained.flatMap((what) => [', ', strong(what), ' back']),
    ],
    ...(to > from && { blow: { creature, text: `+${to - from}`, tone: 'heal' } }),
  };
}
