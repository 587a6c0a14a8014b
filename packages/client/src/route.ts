import type { Reply } from './reply.ts';
import type { UploadOptions } from './upload.ts';

export interface Sending {
  method?: string;
  body?: string;
  headers?: Record<string, string>;
}

export const posting = (body: object): Sending => ({
  method: 'POST',
  body: JSON.stringify(body),
  headers: { 'content-type': 'application/json' },
});

/** One route of a table, asked with a pass. */
export interface Route {
  call<Body>(body?: object, method?: string): Promise<Reply<Body>>;
  upload<Body>(file: Blob, options?: UploadOptions): Promise<Reply<Body>>;
  file(body: object): Promise<Reply<Blob>>;
}
