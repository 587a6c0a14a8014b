import type { Remark } from '@dodeca/protocol';
import { circleOf } from '../../kernel/channels.ts';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Operation } from '../../kernel/transaction.ts';
import { spectatorEvents } from './events.ts';

export const spectatorFeature = {
  events: spectatorEvents,
  commands: {
    'set-gallery': gmOnly((tx, { chat, delay }) => {
      const was = tx.state.room.gallery;
      tx.emit(spectatorEvents, {
        type: 'gallery-set',
        to: { chat: chat ?? was.chat, delay: delay ?? was.delay },
      });
    }),
  },
} satisfies Feature;

/** A spectator's chat. A spectator has no seat to send a command from. */
export const remark =
  ({ name, text, aside = false }: Remark): Operation =>
  (tx) => {
    const { gallery, seats } = tx.state.room;
    if (gallery.chat === 'off') refuse('The GM has turned the spectators’ chat off.', 'forbidden');
    const { players } = circleOf(Object.values(seats).filter(({ status }) => status === 'seated'));
    const shownTo = gallery.chat === 'shown' && !aside ? players : null;
    tx.emit(spectatorEvents, { type: 'remarked', name, text, shownTo });
  };
