import type { Folder, Reply, UploadOptions } from '@dodeca/client';
import { isImported, LIMITS, type MarkdownImported } from '@dodeca/protocol';
import type { Session } from '../../../shell/connection/session.svelte.ts';
import { Uploads } from '../../../shell/uploads/uploads.svelte.ts';
import { notices } from '../../../ui/notices.svelte.ts';
import type { Source } from './folders.ts';
import type { ZippingNews } from './zipping-worker.ts';

/** A plain zip cannot list more. */
const MOST_FILES = 0xffff;

const failure = (reason: string): Reply<never> => ({ ok: false, status: 0, reason });

function faultOf(folder: Folder): string | null {
  const sent = folder.filter(([path]) => isImported(path));
  const bytes = sent.reduce((sum, [, { size }]) => sum + size, 0);
  if (bytes > LIMITS.vaultUnpackedMegabytes * 2 ** 20)
    return `Its pages and pictures come to over ${LIMITS.vaultUnpackedMegabytes} MB, which is the most that can be imported.`;
  return folder.length > MOST_FILES
    ? `It has more than ${MOST_FILES.toLocaleString('en')} files, which is the most that can be sent.`
    : null;
}

function zipped(folder: Folder, { onProgress, signal }: UploadOptions): Promise<Reply<Blob>> {
  const fault = faultOf(folder);
  if (fault !== null || signal?.aborted)
    return Promise.resolve(failure(fault ?? 'It was stopped.'));
  const worker = new Worker(new URL('./zipping-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Reply<Blob>>((resolve) => {
    signal?.addEventListener('abort', () => resolve(failure('It was stopped.')));
    worker.onerror = (): void => resolve(failure('The folder could not be packed. Try again.'));
    worker.onmessage = ({ data }: MessageEvent<ZippingNews>): void =>
      typeof data === 'number'
        ? onProgress?.({ stage: 'packing', share: data, waiting: false })
        : resolve(data);
    worker.postMessage(folder);
  }).finally(() => worker.terminate());
}

/** It goes on when its dialog is closed. */
class Importing {
  readonly uploads = new Uploads();
  outcome = $state.raw<{ name: string; reply: Reply<MarkdownImported> } | null>(null);
  /** Its dialog is open. */
  watched = $state(false);

  async start({ api, pass }: Session, source: Source): Promise<void> {
    const { name } = source;
    [this.outcome, this.watched] = [null, true];
    const reply = await this.uploads.send({ name }, async (options) => {
      options.onProgress?.({ stage: 'packing', share: 0, waiting: false });
      const found = await source.open().catch(() => null);
      if (!found) return failure('It cannot be read. It may have been changed or moved.');
      const zip = Array.isArray(found)
        ? await zipped(found, options)
        : { ok: true as const, body: found };
      return zip.ok ? api.uploadMarkdown(pass, zip.body, options) : zip;
    });
    if (reply) this.#tell(name, reply);
  }

  #tell(name: string, reply: Reply<MarkdownImported>): void {
    this.outcome = { name, reply };
    if (this.watched) return;
    const text = reply.ok
      ? `${name} is in your journal.`
      : `${name} was not imported. ${reply.reason}`;
    notices.show({ text, tone: 'plain' });
  }
}

const all = new WeakMap<Session, Importing>();

export function importingAt(session: Session): Importing {
  const importing = all.get(session) ?? new Importing();
  all.set(session, importing);
  return importing;
}
