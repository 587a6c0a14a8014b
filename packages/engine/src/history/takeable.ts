import type { SeatId } from '@dodeca/protocol';
import { wasTold } from '../kernel/steps/heard.ts';
import type { TableState } from '../kernel/state.ts';
import type { UndoStep } from '../kernel/steps/step.ts';
import { entangled } from './conflicts.ts';

/** Dice that the party saw, or a turn or a round that it saw begin. Hidden ones must change nothing for a player. */
const isWatershed = (step: UndoStep, seat: SeatId): boolean =>
  wasTold(step, seat) && (step.throws ?? step.turns) !== undefined;

/** A player's latest move or plan, while nothing has come of it. */
export function takeable(
  { history: { done }, pending }: Pick<TableState, 'history' | 'pending'>,
  seat: SeatId,
): UndoStep | null {
  if (Object.keys(pending.awaited).length > 0) return null;
  const index = done.findLastIndex((step) => step.by === seat || isWatershed(step, seat));
  const step = done[index];
  if (step?.by !== seat || !step.harmless) return null;
  return done.slice(index + 1).some((later) => entangled(step, later)) ? null : step;
}
