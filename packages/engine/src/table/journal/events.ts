import { LIMITS, type SeatId, strong, type Telling } from '@dodeca/protocol';
import { type Circle, playerChannels } from '../../kernel/channels.ts';
import { always, amend, type EventTable } from '../../kernel/events.ts';
import type { Page } from '../../kernel/page.ts';

export type JournalEvent =
  /** With null, a page goes for good. Its earlier versions follow from the log, and are not given. */
  | { type: 'pages-set'; pages: Record<string, Omit<Page, 'earlier'> | null> }
  | { type: 'attached'; pictures: Record<string, string | null> }
  /** `to` is null for everyone, and otherwise those who did not have it, with the author. */
  | { type: 'handout-shown'; id: string; by: string; title: string; to: Circle | null }
  /** In a note of any kind. `part` is its title or its text. */
  | { type: 'edits-clashed'; seat: SeatId; part: string };

const tellShown = ({ id, by, title }: { id: string; by: string; title: string }): Telling => ({
  line: [`${by} shows `, strong(title)],
  handout: id,
});

function withVersions(page: Page, was: Page | undefined): Page {
  if (was?.author !== page.author) return { ...page };
  const { revision, savedAt, savedBy, earlier = [] } = was;
  const all = revision === page.revision ? earlier : [{ revision, savedAt, savedBy }, ...earlier];
  return all.length > 0 ? { ...page, earlier: all.slice(0, LIMITS.pageVersions) } : { ...page };
}

export const journalEvents: EventTable<JournalEvent> = {
  'pages-set': {
    evolve({ room }, { pages }) {
      for (const [id, page] of Object.entries(pages)) {
        if (page) room.pages[id] = withVersions(page, room.pages[id]);
        else Reflect.deleteProperty(room.pages, id);
      }
    },
  },
  attached: { evolve: ({ room }, { pictures }) => amend(room.attachments, pictures) },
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
