import { clearScratchFolders } from '@dodeca/store';
import type { Services } from '../tables/services.ts';
import { upgradeAll } from '../upgrades/upgrade-all.ts';
import type { DailyBackups } from './daily-backups.ts';

const EVERY_MS = 60_000;

/** What a server does unasked, at its start and every minute: it clears what killed work has left, and backs up. At its start it also upgrades tables. */
export class Upkeep {
  readonly #backups: DailyBackups | null;
  readonly #services: Services;
  #timer: NodeJS.Timeout | undefined;
  #running = Promise.resolve();
  #upgrading = Promise.resolve();

  constructor(backups: DailyBackups | null, services: Services) {
    this.#backups = backups;
    this.#services = services;
  }

  start(): void {
    this.#timer = setInterval(() => void this.run(), EVERY_MS).unref();
    void this.run();
    this.#upgrading = upgradeAll(this.#services).catch((error: unknown) => this.#complain(error));
  }

  /** After the round that is under way. It never fails. */
  run(): Promise<void> {
    return (this.#running = this.#running.then(() => this.#round()));
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all([this.#running, this.#upgrading]);
  }

  async #round(): Promise<void> {
    const complain = (error: unknown): void => this.#complain(error);
    await clearScratchFolders();
    await this.#services.store.clearLeftovers().catch(complain);
    await this.#backups?.catchUp().catch(complain);
  }

  #complain(error: unknown): void {
    this.#services.log.warn({ err: error }, 'upkeep failed');
  }
}
