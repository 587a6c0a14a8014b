import { type FeedEntry, plainText } from '@dodeca/protocol';
import { Session } from '../../shell/connection/session.svelte.ts';
import { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { notices } from '../../ui/notices.svelte.ts';
import type { Panels } from '../frame/panels.svelte.ts';
import { isAuthor } from '../journal/readers.ts';
import type { LogSight } from './log-sight.svelte.ts';

const briefly = (line: FeedEntry['line']): string =>
  plainText(line).replace(/^(.{140}).+/su, '$1…');

/** Says what must not be missed while the log is out of sight. */
export function heedNews(top: Tabletop, panels: Panels, sight: LogSight): void {
  function heed({ line, speech, handout, reverses, warning }: FeedEntry): void {
    const text = briefly(line);
    if (warning) notices.show({ text, tone: 'warning' });
    if (handout && !isAuthor(top, top.handouts[handout])) {
      notices.show({
        text,
        tone: 'plain',
        about: handout,
        offer: { label: 'Open', take: () => panels.openPage(handout) },
      });
    }
    if (sight.shown) return;
    const spoken = speech !== undefined && speech.seat !== top.seat?.id;
    sight.unread ||= spoken;
    if ((spoken && speech.private) || (reverses && !top.gm)) notices.show({ text, tone: 'plain' });
  }

  $effect(() => top.session.watch({ news: ({ feed = [] }) => feed.forEach(heed) }));
}

/** The table goes on behind a replay. */
export function heedWhispers(session: Session): void {
  function heed({ line, speech }: FeedEntry): void {
    if (speech?.private && speech.seat !== session.seen.seat?.id)
      notices.show({ text: briefly(line), tone: 'plain' });
  }
  $effect(() => session.watch({ news: ({ feed = [] }) => feed.forEach(heed) }));
}
