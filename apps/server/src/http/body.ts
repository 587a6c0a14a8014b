import type { Request } from 'express';
import { reject } from './problems.ts';

/** A request's bytes as they come, refused as soon as they are known to be too many. */
export async function* bodyUpTo(
  request: Request,
  most: number,
  tooBig: string,
): AsyncGenerator<Buffer> {
  if (Number(request.get('content-length')) > most) reject(413, tooBig);
  let size = 0;
  // Left to itself, a refusal would take the connection down before its reason was sent.
  for await (const part of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += part.length) > most) reject(413, tooBig);
    yield part;
  }
}
