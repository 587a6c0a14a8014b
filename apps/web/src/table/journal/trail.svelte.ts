import { untrack } from 'svelte';
import type { OpenPage } from '../frame/panels.svelte.ts';

/** With how far it was scrolled, once it has been left. */
export type Stop = OpenPage & { top?: number };

interface Reading {
  here(): Stop;
  go(to: Stop): void;
  scrolled(): number;
}

/** The way back and forward through the pages that one reader has shown. For a component as it starts. */
export class Trail {
  behind = $state.raw<Stop[]>([]);
  ahead = $state.raw<Stop[]>([]);
  readonly #reading: Reading;
  #at: Stop;

  constructor(reading: Reading) {
    this.#reading = reading;
    this.#at = untrack(() => reading.here());
    $effect.pre(() => {
      const now = reading.here();
      untrack(() => this.#arrive(now));
    });
  }

  back(): void {
    const to = this.behind.at(-1);
    if (!to) return;
    [this.behind, this.ahead] = [this.behind.slice(0, -1), [this.#left(), ...this.ahead]];
    this.#reading.go((this.#at = to));
  }

  forward(): void {
    const [to, ...rest] = this.ahead;
    if (!to) return;
    [this.behind, this.ahead] = [[...this.behind, this.#left()], rest];
    this.#reading.go((this.#at = to));
  }

  #left(): Stop {
    return { id: this.#at.id, top: this.#reading.scrolled() };
  }

  #arrive(now: Stop): void {
    if (now.id !== this.#at.id || (now.anchor && now !== this.#at))
      [this.behind, this.ahead] = [[...this.behind, this.#left()], []];
    this.#at = now;
  }
}
