// A worker, so that the table goes on being drawn, and the code that zips is no part of the first load.
import { type Folder, type Reply, zipFolder } from '@dodeca/client';

/** A share of the work, until it is done. */
export type ZippingNews = number | Reply<Blob>;

const tell = (news: ZippingNews): void => postMessage(news);

addEventListener('message', ({ data }: MessageEvent<Folder>) => {
  zipFolder(data, tell).then(
    (body) => tell({ ok: true, body }),
    (error: unknown) => tell({ ok: false, status: 0, reason: (error as Error).message }),
  );
});
