import { counted, LIMITS, type SeatId, strong, type Telling } from '@dodeca/protocol';
import { type Circle, playerChannels } from '../../kernel/channels.ts';
import { always, amend, type EventTable, snapshotOf } from '../../kernel/events.ts';
import type { Page } from '../../kernel/page.ts';
import { pageIn, rebound } from '../../kernel/volumes.ts';

export type JournalEvent =
  /** With null, a page goes for good. Its earlier versions follow from the log, and are not given. */
  | {
      type: 'pages-set';
      pages: Record<string, Omit<Page, 'earlier'> | null>;
      /** It stores what was typed in a shared page, as a version of its own or as more of the last. */
      typed?: 'anew' | 'further';
    }
  | { type: 'attached'; pictures: Record<string, string | null> }
  /** `to` is null for everyone, and otherwise those who did not have it, with the author. */
  | { type: 'handout-shown'; id: string; by: string; title: string; to: Circle | null }
  | { type: 'bin-cleared'; seat: SeatId; count: number }
  /** In a note of any kind. `part` is its title or its text. */
  | { type: 'edits-clashed'; seat: SeatId; part: string };

const tellShown = ({ id, by, title }: { id: string; by: string; title: string }): Telling => ({
  line: [`${by} shows `, strong(title)],
  handout: id,
});

/** immer does not look into it. It is no spread, since V8 gives each of those that is frozen a shape of its own. */
const frozen = (page: Page, more: Partial<Page> = {}): Page =>
  Object.freeze(Object.assign({}, page, more));

function withVersions(page: Page, was: Page | undefined, isSameVersion: boolean): Page {
  if (was?.author !== page.author) return frozen(page);
  const { revision, savedAt, savedBy, shared, shownTo, earlier = [] } = was;
  const last = { revision, savedAt, savedBy, ...(shared && { sharedWith: shownTo }) };
  const all = isSameVersion || revision === page.revision ? earlier : [last, ...earlier];
  return frozen(page, all.length > 0 ? { earlier: all.slice(0, LIMITS.pageVersions) } : {});
}

export const journalEvents: EventTable<JournalEvent> = {
  'pages-set': {
    evolve({ room }, { pages, typed }) {
      const was = snapshotOf(room.pages);
      const changed = Object.entries(pages).map(([id, page]): [string, Page | null] => [
        id,
        page && withVersions(page, pageIn(was, id), typed === 'further'),
      ]);
      room.pages = rebound(was, changed);
      for (const [id, page] of changed) if (!page) Reflect.deleteProperty(room.typing, id);
    },
  },
  attached: { evolve: ({ room }, { pictures }) => amend(room.attachments, pictures) },
  'handout-shown': {
    toAll: always,
    tell: (shown, lens) => (!shown.to || (lens.gm && shown.to.gm) ? tellShown(shown) : null),
    confide: (shown) =>
      shown.to && { channels: playerChannels(shown.to), telling: tellShown(shown) },
  },
  'bin-cleared': {
    confide: ({ seat, count }) => ({
      channels: [`private:${seat}`],
      telling: {
        line: [
          `The journal is full, so it has dropped ${counted(count, 'page')} from the bin for good.`,
        ],
        warning: true,
      },
    }),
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
