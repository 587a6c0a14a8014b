// While the game is paused, players change nothing in it and the table does nothing by itself.
import type { PauseCause } from '@dodeca/protocol';
import type { EventTable } from '../kernel/events.ts';
import { type Feature, gmOnly } from '../kernel/feature.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Leeway } from '../kernel/rule-set.ts';
import type { Pause } from '../kernel/state.ts';
import type { Operation, Transaction } from '../kernel/transaction.ts';

type PauseEvent = { type: 'paused'; pause: Pause } | { type: 'resumed'; at: number };

/** Neither is told: every screen shows the pause, and the log is no register of the GM's comings. */
const pauseEvents: EventTable<PauseEvent> = {
  paused: { evolve: ({ room }, { pause }) => (room.pause = { ...pause }) },
  resumed: {
    evolve({ room, pending }, { at }) {
      room.pause = null;
      // A reaction has its whole time again, if there still is a limit.
      const dueAt = room.reactionSeconds > 0 ? at + room.reactionSeconds * 1000 : null;
      for (const prompt of Object.values(pending.prompts))
        if (prompt.dueAt !== null) prompt.dueAt = dueAt;
    },
  },
};

/** One that the GM has made stays as it is. */
export function pause(tx: Transaction, made: Pause): void {
  if (tx.state.room.pause?.cause !== 'gm') tx.emit(pauseEvents, { type: 'paused', pause: made });
}

function resume(tx: Transaction): void {
  if (tx.state.room.pause) tx.emit(pauseEvents, { type: 'resumed', at: tx.env.now() });
}

const REASONS: Record<PauseCause, string> = {
  gm: 'The game is paused. That has to wait until the GM resumes it.',
  'gm-away': 'The game is paused until the GM is back.',
};

export function refuseIfPaused(tx: Transaction, leewayOf: () => Leeway | undefined): void {
  const cause = tx.state.room.pause?.cause;
  if (!cause || tx.sender?.role !== 'player') return;
  const leeway = leewayOf();
  if (leeway !== 'any-pause' && leeway !== cause) refuse(REASONS[cause], 'paused');
}

/** No undo touches a pause, but one that a trigger made has lost its reason with the move. */
export function resumeIfUndone(tx: Transaction): void {
  const { room, history } = tx.state;
  const action = room.pause?.action;
  const undone = tx.reversing ? history.undone.flatMap(({ steps }) => steps) : [];
  if (undone.some((step) => step.action === action)) resume(tx);
}

/** The server says that no GM has been connected for a while, or that one is back. */
export const noteGmAway =
  (away: boolean): Operation =>
  (tx) => {
    const { pause: now, selfPause } = tx.state.room;
    if (away && selfPause && !now) pause(tx, { cause: 'gm-away' });
    else if (!away && now?.cause === 'gm-away') resume(tx);
    else refuse('The table knows that already.', 'stale');
  };

export const pauseFeature = {
  events: pauseEvents,
  commands: {
    pause: gmOnly((tx, { on }) => (on ? pause(tx, { cause: 'gm' }) : resume(tx))),
  },
} satisfies Feature;
