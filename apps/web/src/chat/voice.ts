import type { CreatureId, SeatId } from '@dodeca/protocol';
import { Tabletop } from '../session/tabletop.svelte.ts';

/** The chat box's choices, as a command takes them. A creature that has gone no longer speaks. */
export const voiceOf = ({
  voice: { as, to },
  session,
}: Tabletop): { as?: CreatureId; to?: SeatId[] } => ({
  ...(as !== undefined && session.runs(as) && { as }),
  ...(to !== undefined && { to: [to] }),
});
