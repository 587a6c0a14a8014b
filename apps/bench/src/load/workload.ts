import { setTimeout as sleep } from 'node:timers/promises';
import type { Served } from '../served.ts';
export const TABLES = 20;
export const CLIENTS = 7;
export const TOKENS = 200;

/** One client. It moves its own token along a row, and knows where the others' are. */
export interface Mover {
  move(column: number): void;
  columnOf(client: number): number | undefined;
  close(): void;
}

/** A system under test. */
export interface Contender {
  name: string;
  serve<Result>(tables: number, work: (server: Served) => Promise<Result>): Promise<Result>;
  /** The clients of one table. Each calls `heard` when its picture may have changed. */
  seat(origin: string, table: number, heard: (client: number) => void): Promise<Mover[]>;
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Where the tokens start, by number. The first are the clients'. */
export const startOf = (token: number): [number, number] =>
  token < CLIENTS ? [10, 10 + token] : [10 + (token % 20), 20 + Math.floor(token / 20)];

/** As long as one of Dodeca's. */
export const tokenId = (token: number): string => `token${String(token).padStart(5, '0')}`;

export async function until(isSo: () => boolean): Promise<void> {
  while (!isSo()) await sleep(5);
}
