import { LIMITS, type Refused } from '@dodeca/protocol';
import { gmOnly, type Handlers } from '../handler.ts';
import { refuse } from '../refusal.ts';
import type { RuleSet } from '../rule-set.ts';
import type { TableState } from '../state.ts';
import { transact } from '../transact.ts';
import { type Chance, type Decision, Transaction } from '../transaction.ts';

const trackNamed = ({ state }: Transaction, track: string): string =>
  track in state.room.tracks ? track : refuse('That track has been deleted.', 'stale');

export const musicCommands: Handlers<'play-track' | 'remove-track'> = {
  'play-track': {
    access: gmOnly,
    decide(tx, { track, on }) {
      const { playing } = tx.state.room;
      if (trackNamed(tx, track) in playing === on) return;
      if (on && Object.keys(playing).length >= LIMITS.tracksAtOnce) {
        refuse(`${LIMITS.tracksAtOnce} tracks can play at once. Stop one first.`);
      }
      tx.emit({ type: 'track-played', track, since: on ? tx.chance.now() : null });
    },
  },
  'remove-track': {
    access: gmOnly,
    decide: (tx, { track }) => tx.emit({ type: 'track-removed', track: trackNamed(tx, track) }),
  },
};

/** Why the table has no room for another track, if so. */
export const barToTrack = ({ room }: TableState): string | null =>
  Object.keys(room.tracks).length >= LIMITS.tracks
    ? `A table holds ${LIMITS.tracks} tracks. Delete one first.`
    : null;

/** What the server does for the GM once it has stored an upload. */
export function addTrack(
  rules: RuleSet,
  state: TableState,
  added: { track: string; name: string },
  chance: Chance,
): Decision | Refused {
  const tx = new Transaction(rules, state, null, chance);
  return transact(tx, () => {
    const bar = barToTrack(state);
    if (bar) refuse(bar);
    tx.emit({ type: 'track-added', ...added });
  });
}
