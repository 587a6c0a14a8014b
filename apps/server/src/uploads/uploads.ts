import { statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { HttpProblem, reject, STOPPING } from '../http/problems.ts';
import type { Running } from '../tables/services.ts';
import type { Delivery } from './intake.ts';
import { DISK_FULL, type UploadSpec, Upload } from './upload.ts';

/** Of an upload that nobody asks after, and of the outcome of one. */
const KEPT_MS = 30 * 60_000;
/** After this long, one gives way to a newcomer that finds no room. */
const IDLE_MS = 60_000;
const SWEEP_MS = 10_000;

const FORGOTTEN = new HttpProblem(408, 'The upload was given up. Try again.');

/** Null where the system does not say. */
const freeBytes = (): Promise<number | null> =>
  statfs(tmpdir()).then(
    ({ bavail, blocks, bsize }) => (blocks > 0 ? bavail * bsize : null),
    () => null,
  );

/** The uploads that this node has. One that it forgets is begun again by its sender. */
export class Uploads {
  readonly #services: Pick<Running, 'guards' | 'log'>;
  readonly #all = new Map<string, Upload>();
  readonly #sweeping = setInterval(() => this.#sweep(), SWEEP_MS).unref();
  closed = false;

  constructor(services: Pick<Running, 'guards' | 'log'>) {
    this.#services = services;
  }

  find({ secret }: Delivery['ticket']): Upload | undefined {
    const upload = this.#all.get(secret);
    if (upload) upload.touched = performance.now();
    return upload;
  }

  /** `size` is what is set aside for it, and `declared` what is known to be coming. */
  async open(spec: UploadSpec, declared: number): Promise<Upload> {
    if (declared > ((await freeBytes()) ?? Infinity)) reject(507, DISK_FULL);
    if (this.closed) reject(503, STOPPING);
    // The same request may have come twice.
    const twin = this.find(spec.ticket);
    if (twin) return twin;
    this.#makeRoom(spec.size, spec.address);
    const upload = new Upload(spec, this.#services.log);
    this.#all.set(spec.ticket.secret, upload);
    return upload;
  }

  /** Work that is under way is not waited for: the store clears up what it leaves. */
  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.#sweeping);
    const open = [...this.#all.values()].filter(({ isOpen }) => isOpen);
    for (const upload of open) upload.abandon(FORGOTTEN);
    await Promise.all(open.map(({ ended }) => ended));
  }

  /** On the node as a whole, and in the address's own half. */
  #roomFor(size: number, address: string): { inAll: boolean; inOwn: boolean } {
    const { unfinishedUploads, unfinishedBytes } = this.#services.guards.limits;
    const fitsWith = (others: Upload[], share: number): boolean =>
      others.length + 1 <= unfinishedUploads * share &&
      others.reduce((sum, each) => sum + each.size, size) <= unfinishedBytes * share;
    const unfinished = [...this.#all.values()].filter(({ isUnfinished }) => isUnfinished);
    const own = unfinished.filter((each) => each.address === address);
    return { inAll: fitsWith(unfinished, 1), inOwn: fitsWith(own, 0.5) };
  }

  #makeRoom(size: number, address: string): void {
    let room = this.#roomFor(size, address);
    if (room.inAll && room.inOwn) return;
    const idle = this.#untouchedFor(IDLE_MS).filter(([, { isOpen }]) => isOpen);
    const isOwn = (upload: Upload): number => Number(upload.address === address);
    idle.sort(([, a], [, b]) => isOwn(b) - isOwn(a) || a.touched - b.touched);
    for (const entry of idle) {
      // Ending another's upload would free nothing of this address's half.
      if (!room.inOwn && !isOwn(entry[1])) break;
      this.#forget(entry);
      room = this.#roomFor(size, address);
      if (room.inAll && room.inOwn) return;
    }
    this.#services.guards.tripped('unfinishedUploads');
    reject(429, 'Too many uploads are under way. Wait a minute, then try again.');
  }

  #sweep(): void {
    for (const entry of this.#untouchedFor(KEPT_MS)) {
      if (entry[1].isOpen || entry[1].outcome) this.#forget(entry);
    }
  }

  #untouchedFor(ms: number): [string, Upload][] {
    return [...this.#all].filter(([, { touched }]) => performance.now() - touched >= ms);
  }

  #forget([name, upload]: [string, Upload]): void {
    upload.abandon(FORGOTTEN);
    this.#all.delete(name);
  }
}
