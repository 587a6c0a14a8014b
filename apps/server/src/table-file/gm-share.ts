import { gmShare, readEvents, type Room } from '@dodeca/engine';
import { pictureAddress } from '@dodeca/protocol';
import type { Contents, LogLine } from './format.ts';

const HANDOUT_PICTURES = 'handouts/';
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
  const shown = new Set<string>();
  let commits = 0;
  for await (const line of sharedLog(contents, room)) {
    commits++;
    for (const event of readEvents(line.events)) {
      const text = event.type === 'handout-set' ? (event.handout?.text ?? '') : '';
      for (const [, id = ''] of text.matchAll(PICTURE)) shown.add(HANDOUT_PICTURES + id);
    }
  }
  const uploads = contents.uploads.filter(
    ({ name }) => !name.startsWith(HANDOUT_PICTURES) || shown.has(name),
  );
  return {
    manifest: { ...contents.manifest, commits, files: uploads.length, leavesOut: 'private' },
    log: () => sharedLog(contents, room),
    uploads,
  };
}
