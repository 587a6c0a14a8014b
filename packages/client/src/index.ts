export { Api } from './api.ts';
export { PrepApi } from './prep-api.ts';
export { type Folder, zipFolder } from './folder-zip.ts';
export type { Reply } from './reply.ts';
export type { UploadOptions, UploadProgress } from './upload.ts';
export {
  type Listeners,
  type Seen,
  type Status,
  TableClient,
  type TableSource,
} from './table-client.ts';
export { ReplayClient } from './replay-client.ts';
export { EXPIRED, newId, type Stamp, stamp } from './outbox.ts';
export { Scribe } from './scribe.ts';
