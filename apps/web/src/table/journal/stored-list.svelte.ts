import type { Session } from '../../shell/connection/session.svelte.ts';
import { readJson, write } from '../../ui/storage.ts';

/** Names that this browser remembers for a seat, the latest first. */
export class StoredList {
  all = $state.raw<string[]>([]);
  /** Null through another's eyes, which leave no trace. */
  readonly #entry: string | null;
  readonly #most: number;

  constructor({ draftOwner, pass }: Session, name: string, most: number) {
    this.#entry = pass.as ? null : `${name}:${draftOwner}`;
    this.#most = most;
    const stored = this.#entry && readJson(this.#entry);
    if (Array.isArray(stored)) this.all = stored.map(String);
  }

  set(names: string[]): void {
    this.all = names.filter((name, index) => names.indexOf(name) === index).slice(0, this.#most);
    if (this.#entry) write(this.#entry, JSON.stringify(this.all));
  }

  add(...names: string[]): void {
    this.set([...names, ...this.all]);
  }

  remove(name: string): void {
    this.set(this.all.filter((each) => each !== name));
  }
}
