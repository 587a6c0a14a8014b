import { gmShare, readEvents, type Room } from '@dodeca/engine';
import { pictureAddress } from '@dodeca/protocol';
import { SHOWN } from '../journal/picture-files.ts';
import { textNamesOf, TEXTS } from '../journal/text-files.ts';
import type { Contents, LogLine } from './format.ts';

const PICTURE = new RegExp(pictureAddress('([a-z0-9]+)'), 'g');

/** Even an empty line would tell who whispered, and when. */
async function* sharedLog(contents: Contents, room: Room): AsyncGenerator<LogLine> {
  const share = gmShare(room);
  for await (const line of contents.log()) {
    const events = share(readEvents(line.events));
    const feed = line.feed.filter(({ channel }) => !channel.startsWith('private:'));
    if (events.length > 0) yield { ...line, events, feed };
  }
}

/** The table without what players keep from the GM. Only the host, who has the database anyway, gets that. */
export async function gmShareOf(contents: Contents, room: Room): Promise<Contents> {
  const shown = new Set(Object.values(room.attachments).map((id) => SHOWN + id));
  const showPicturesIn = (text: string): void => {
    for (const [, id = ''] of text.matchAll(PICTURE)) shown.add(SHOWN + id);
  };
  let commits = 0;
  for await (const line of sharedLog(contents, room)) {
    commits++;
    for (const event of readEvents(line.events)) {
      const pages = event.type === 'pages-set' ? Object.values(event.pages) : [];
      for (const page of pages) for (const name of page ? textNamesOf(page) : []) shown.add(name);
      if (event.type === 'typed') showPicturesIn(event.change.changes.join());
    }
  }
  for (const text of contents.uploads.filter(
    ({ name }) => name.startsWith(TEXTS) && shown.has(name),
  )) {
    showPicturesIn(Buffer.from(await text.read()).toString());
  }
  const uploads = contents.uploads.filter(
    ({ name }) => shown.has(name) || ![SHOWN, TEXTS].some((each) => name.startsWith(each)),
  );
  return {
    manifest: { ...contents.manifest, commits, files: uploads.length, leavesOut: 'private' },
    log: () => sharedLog(contents, room),
    uploads,
  };
}
