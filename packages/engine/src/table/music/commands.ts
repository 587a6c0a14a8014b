import { LIMITS } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { TableState } from '../../kernel/state.ts';
import { type Operation, Transaction } from '../../kernel/transaction.ts';
import { musicEvents } from './events.ts';

const trackNamed = ({ state }: Transaction, track: string): string =>
  track in state.room.tracks ? track : refuse('That track has been deleted.', 'stale');

export const musicFeature = {
  events: musicEvents,
  commands: {
    'play-track': gmOnly((tx, { track, on }) => {
      const { playing } = tx.state.room;
      if (trackNamed(tx, track) in playing === on) return;
      if (on && Object.keys(playing).length >= LIMITS.tracksAtOnce) {
        refuse(`${LIMITS.tracksAtOnce} tracks can play at once. Stop one first.`);
      }
      tx.emit(musicEvents, { type: 'track-played', track, since: on ? tx.env.now() : null });
    }),
    'remove-track': gmOnly((tx, { track }) =>
      tx.emit(musicEvents, { type: 'track-removed', track: trackNamed(tx, track) }),
    ),
  },
} satisfies Feature;

/** Why the table has no room for another track, if so. */
export const barToTrack = ({ room }: TableState): string | null =>
  Object.keys(room.tracks).length >= LIMITS.tracks
    ? `A table holds ${LIMITS.tracks} tracks. Delete one first.`
    : null;

/** What the server does for the GM once it has stored an upload. */
export const addTrack =
  (added: { track: string; name: string }): Operation =>
  (tx) => {
    const bar = barToTrack(tx.state);
    if (bar) refuse(bar);
    tx.emit(musicEvents, { type: 'track-added', ...added });
  };
