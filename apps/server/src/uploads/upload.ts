import { EventEmitter } from 'node:events';
import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inScratchFolder } from '@dodeca/store';
import type { Request } from 'express';
import type { Logger } from 'pino';
import { HttpProblem, problemOf, reject } from '../http/problems.ts';
import type { Delivery, Processor } from './intake.ts';

export const DISK_FULL =
  'The server’s disk has no room for the file. Ask its host to make some, then try again.';

const isDiskFull = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && /^(ENOSPC|EDQUOT)$/.test(String(error.code));

export interface UploadSpec {
  /** The most that it can come to. */
  size: number;
  /** The sender's, for the limits. */
  address: string;
  ticket: Delivery['ticket'];
  work: Processor<object>;
}

type Outcome = { result: object } | { problem: HttpProblem };

/** One file, from its first byte to its outcome. It lies in a scratch folder, which no backup reads. */
export class Upload extends EventEmitter<{ share: [number] }> {
  readonly size: number;
  readonly address: string;
  offset = 0;
  /** Of the work. Null until the file is whole. */
  share: number | null = null;
  outcome: Outcome | null = null;
  /** When its sender was last heard from, or its work ended. */
  touched = performance.now();
  /** It never fails. By then the folder is gone. */
  readonly ended: Promise<Outcome>;
  readonly #path: Promise<string | null>;
  #arrived!: (failure?: Error) => void;
  #failed = false;
  #writer: Request | null = null;
  #writing: Promise<unknown> = Promise.resolve();

  constructor({ size, address, ticket, work }: UploadSpec, log: Logger) {
    super();
    [this.size, this.address] = [size, address];
    const arrival = new Promise<Error | undefined>((resolve) => (this.#arrived = resolve));
    let opened: (path: string | null) => void;
    this.#path = new Promise((resolve) => (opened = resolve));
    const report = (share: number): void => void this.emit('share', (this.share = share));
    this.ended = inScratchFolder(async (folder) => {
      const path = join(folder, 'upload');
      await writeFile(path, '');
      opened(path);
      const failure = await arrival;
      await this.#writing;
      if (failure) throw failure;
      return work({ path, folder, ticket, report });
    })
      .then(
        (result): Outcome => ({ result }),
        (error: unknown): Outcome => {
          if (isDiskFull(error)) log.warn({ err: error }, 'an upload found the disk full');
          return {
            problem: isDiskFull(error) ? new HttpProblem(507, DISK_FULL) : problemOf(error, log),
          };
        },
      )
      .then((outcome) => {
        [this.outcome, this.touched] = [outcome, performance.now()];
        opened(null);
        return outcome;
      });
  }

  /** Whether it waits for bytes. */
  get isOpen(): boolean {
    return this.share === null && !this.#failed && !this.outcome;
  }

  /** Whether it counts towards the limits. */
  get isUnfinished(): boolean {
    return !this.#failed && !this.outcome;
  }

  /**
   * Adds a request's body if it begins where the file ends, and keeps what came of one that breaks
   * off. A sender who is back has given up on the request before, which may never have heard of that.
   */
  add(request: Request, offset: number, body: AsyncIterable<Buffer>): Promise<void> {
    this.#cutOff();
    this.#writer = request;
    const written = this.#writing
      .then(() => this.#write(offset, body))
      .finally(() => {
        if (this.#writer === request) this.#writer = null;
      });
    this.#writing = written.catch(() => undefined);
    return written;
  }

  /** The file is whole, so the work begins. */
  finish(): void {
    if (!this.isOpen) return;
    this.share = 0;
    this.#arrived();
  }

  /** Ends the request that is sending it, too. Does nothing once the work has begun. */
  abandon(why: Error): void {
    if (this.isOpen) this.#cutOff();
    this.#fail(why);
  }

  #cutOff(): void {
    if (this.#writer && !this.#writer.complete) this.#writer.destroy();
  }

  #fail(why: Error): void {
    if (!this.isOpen) return;
    this.#failed = true;
    this.#arrived(why);
  }

  async #write(offset: number, body: AsyncIterable<Buffer>): Promise<void> {
    const path = await this.#path;
    const failed = (error: Error): null => {
      this.#fail(error);
      return null;
    };
    const fits = path !== null && this.isOpen && offset === this.offset;
    const file = fits ? await open(path, 'a').catch(failed) : null;
    try {
      // A piece that does not fit is read all the same, or a proxy might not pass the answer on.
      for await (const part of body) {
        this.touched = performance.now();
        if (!file) continue;
        if (!this.isOpen || (await file.appendFile(part).catch(failed)) === null) return;
        this.offset += part.length;
      }
    } finally {
      await file?.close();
    }
  }
}

export const resultOf = (outcome: Outcome): object =>
  'result' in outcome ? outcome.result : reject(outcome.problem.status, outcome.problem.message);
