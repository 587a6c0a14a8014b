// Sends a file in pieces. Every request says where its piece begins, and every answer where the next
// one does, so a drop, a restart and another node are all met by asking again.

import { type Problem, UPLOAD_HEADERS, type UploadState } from '@dodeca/protocol';
import { newId } from './outbox.ts';
import { PROXY_LIMIT, type Reply, UNREACHABLE } from './reply.ts';

export interface UploadProgress {
  /** `packing` is for a caller that has to make the file first, and `working` is the server's part. */
  stage: 'packing' | 'sending' | 'working';
  /** Of the stage, from 0 to 1. */
  share: number;
  /** The server does not answer, and is being tried again. */
  waiting: boolean;
}

export interface UploadOptions {
  onProgress?: (progress: UploadProgress) => void;
  /** Cancels it, unless the server has the whole file by then. */
  signal?: AbortSignal;
}

const KB = 1024;
/** In bytes. The first takes 8 s at 64 kbit/s, and a safe one passes nginx's default limit. */
const PIECE = { first: 64 * KB, least: 8 * KB, safe: 512 * KB, most: 8192 * KB };
/** Pieces are sized to take this long: far from any timeout, and often enough to show progress. */
const PIECE_MS = 2000;
const REQUEST_MS = 30_000;
const CANCEL_MS = 3000;
const PAUSE_MS = { first: 250, most: 5000 };
/** As long as the server keeps what it has. */
const PATIENCE_MS = 30 * 60_000;
const MOST_LOSSES = 10;

const failure = (reason: string, status = 0): Reply<never> => ({ ok: false, status, reason });

const CANCELLED = failure('The upload was cancelled.');
const UNREADABLE = failure('The file cannot be read. It may have been changed or moved.');
const KEEPS_LOSING = failure(
  'The server keeps losing the upload. If it has several nodes, its proxy must keep you at one.',
);

/** A `setback` is worth trying again: no answer, a proxy's own, or "not now". */
type Answer<Result> = Reply<UploadState<Result>> | { setback: number; reason?: string };

const pause = (ms: number, signal?: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener('abort', end);
  });

async function ask<Result>(
  address: string,
  request: RequestInit,
  ms: number,
  signal?: AbortSignal,
): Promise<Answer<Result>> {
  const asking = new AbortController();
  const stop = (): void => asking.abort();
  const timer = setTimeout(stop, ms);
  signal?.addEventListener('abort', stop);
  try {
    const response = await fetch(address, { ...request, signal: asking.signal });
    const { ok, status, headers } = response;
    const body = (await response.json().catch(() => null)) as Partial<
      UploadState<Result> & Problem
    > | null;
    if (ok && typeof body?.offset === 'number')
      return { ok, body: { ...body, offset: body.offset } };
    const isFinal =
      typeof body?.error === 'string' && status !== 408 && !headers.has('retry-after');
    return isFinal ? failure(String(body.error), status) : { setback: status, reason: body?.error };
  } catch {
    return { setback: 0 };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
}

/** Sizes pieces to the link's speed, and to what a proxy lets through. */
class PieceSize {
  bytes = PIECE.first;
  #most = PIECE.most;

  took(bytes: number, ms: number): void {
    this.#set(Math.min(4 * this.bytes, (bytes * PIECE_MS) / Math.max(1, ms)));
  }

  /** A proxy that refuses a piece may just cut the connection, so any failure counts. */
  failed(bytes: number): void {
    // Not so far down that a few drops slow the rest of a large file.
    this.#most = Math.min(this.#most, Math.max(PIECE.safe, bytes / 2));
    this.#set(bytes / 4);
  }

  /** Says whether a smaller piece is left to try. */
  refused(bytes: number): boolean {
    this.#most = bytes / 2;
    this.#set(bytes / 2);
    return bytes > PIECE.least;
  }

  #set(bytes: number): void {
    this.bytes = Math.floor(Math.max(PIECE.least, Math.min(this.#most, bytes)));
  }
}

/** `address` is that of a route's pieces, with its query. */
export async function upload<Result>(
  address: string,
  key: string | null,
  file: Blob,
  options: UploadOptions = {},
): Promise<Reply<Result>> {
  const headers = {
    [UPLOAD_HEADERS.id]: newId() + newId(),
    [UPLOAD_HEADERS.length]: String(file.size),
    ...(key && { authorization: `Bearer ${encodeURIComponent(key)}` }),
  };
  const size = new PieceSize();
  let { signal } = options;
  let state: UploadState<Result> = { offset: 0 };
  /** An empty piece only asks: whether the file is welcome at all, or what is left after a drop. */
  let mustAsk = true;
  let isWelcome = false;
  let [misses, losses, movedAt] = [0, 0, Date.now()];

  for (;;) {
    const { offset, share } = state;
    options.onProgress?.({
      stage: share === undefined ? 'sending' : 'working',
      share: share ?? offset / Math.max(1, file.size),
      waiting: misses > 0,
    });
    if (misses > 0 && mustAsk && !signal?.aborted)
      await pause(Math.min(PAUSE_MS.most, PAUSE_MS.first * 2 ** (misses - 1)), signal);
    const body = await file
      .slice(offset, mustAsk ? offset : offset + size.bytes)
      .arrayBuffer()
      .catch(() => null);
    if (signal?.aborted || !body) {
      const answer = await ask(address, { method: 'DELETE', headers }, CANCEL_MS);
      const isTooLate = 'status' in answer && answer.status === 409;
      if (!body || !isTooLate) return body ? CANCELLED : UNREADABLE;
      signal = undefined;
    }

    const began = performance.now();
    const at = { ...headers, [UPLOAD_HEADERS.offset]: String(offset) };
    const answer = await ask<Result>(
      address,
      { method: 'PUT', headers: at, body },
      REQUEST_MS,
      signal,
    );
    if ('setback' in answer) {
      mustAsk = true;
      if (signal?.aborted) continue;
      if (answer.setback === 413) {
        if (size.refused(body.byteLength)) continue;
        return failure(PROXY_LIMIT, 413);
      }
      if (!isWelcome || Date.now() - movedAt > PATIENCE_MS)
        return answer.reason ? failure(answer.reason, answer.setback) : failure(UNREACHABLE);
      if (body.byteLength > 0) size.failed(body.byteLength);
      misses++;
      continue;
    }
    if (!answer.ok) return answer;
    state = answer.body;
    if (state.result !== undefined) return { ok: true, body: state.result };
    // A piece that was not taken found a server that had less than the one before, or more.
    const isTaken = state.offset === offset + body.byteLength;
    if ((state.offset < offset || (!mustAsk && !isTaken)) && ++losses > MOST_LOSSES)
      return KEEPS_LOSING;
    if (isTaken && body.byteLength > 0) size.took(body.byteLength, performance.now() - began);
    if (!mustAsk || state.offset !== offset) [misses, movedAt] = [0, Date.now()];
    [mustAsk, isWelcome] = [false, true];
  }
}
