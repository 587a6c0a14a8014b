import type { Reply, UploadOptions, UploadProgress } from '@dodeca/client';
import { on } from 'svelte/events';

interface Underway {
  /** Tells one file from another. */
  key: string;
  name: string;
  progress: UploadProgress;
  cancel: () => void;
}

/** The files that one part of the page is sending. `Progress.svelte` shows them. */
export class Uploads {
  list = $state<Underway[]>([]);

  /** Null when there is nothing to tell: it was cancelled, or the same file is on its way already. */
  async send<Body>(
    { name, size = 0 }: { name: string; size?: number },
    upload: (options: UploadOptions) => Promise<Reply<Body>>,
  ): Promise<Reply<Body> | null> {
    const key = `${size} ${name}`;
    if (this.list.some((each) => each.key === key)) return null;
    const cancelling = new AbortController();
    // A page that is left takes its upload with it, so the browser asks first.
    const letGo = on(window, 'beforeunload', (event) => event.preventDefault());
    const remove = (): void => {
      letGo();
      this.list = this.list.filter((each) => each !== underway);
    };
    const underway: Underway = $state({
      key,
      name,
      progress: { stage: 'sending', share: 0, waiting: false },
      cancel() {
        cancelling.abort();
        remove();
      },
    });
    this.list.push(underway);
    const reply = await upload({
      signal: cancelling.signal,
      onProgress: (progress) => (underway.progress = progress),
    }).finally(remove);
    return reply.ok || !cancelling.signal.aborted ? reply : null;
  }
}
