import { type SeatId, strong, type Telling } from '@dodeca/protocol';
import { type Circle, playerChannels } from '../../kernel/channels.ts';
import { always, type EventTable } from '../../kernel/events.ts';
import type { Handout } from '../../kernel/state.ts';

export type HandoutEvent =
  | { type: 'handout-set'; id: string; handout: Handout | null }
  /** `to` is null for everyone, and otherwise those who did not have it, with the author. */
  | { type: 'handout-shown'; id: string; by: string; title: string; to: Circle | null }
  /** In a note of any kind. `part` is its title or its text. */
  | { type: 'edits-clashed'; seat: SeatId; part: string };

const tellShown = ({ id, by, title }: { id: string; by: string; title: string }): Telling => ({
  line: [`${by} shows `, strong(title)],
  handout: id,
});

export const handoutEvents: EventTable<HandoutEvent> = {
  'handout-set': {
    evolve({ room }, { id, handout }) {
      if (handout) room.handouts[id] = { ...handout };
      else Reflect.deleteProperty(room.handouts, id);
    },
  },
  'handout-shown': {
    toAll: always,
    tell: (shown, lens) => (!shown.to || (lens.gm && shown.to.gm) ? tellShown(shown) : null),
    confide: (shown) =>
      shown.to && { channels: playerChannels(shown.to), telling: tellShown(shown) },
  },
  'edits-clashed': {
    confide: ({ seat, part }) => ({
      channels: [`private:${seat}`],
      telling: {
        line: [`Your note was also changed elsewhere. Both versions are now in its ${part}.`],
        warning: true,
      },
    }),
  },
};
