// What this browser remembers. Each table has an entry of its own, so that one tab never
// writes over what another has just learned.
import { newId, type Reply } from '@dodeca/client';
import type { Pass } from '@dodeca/protocol';
import { entriesUnder, outlastsReload, read, readJson, remove, write } from '../../ui/storage.ts';
import { api } from '../connection/api.ts';

const KEY = /^[\w-]+$/;

/** A seat and a spectator link are kept apart, so that watching never costs a seat. */
export type Place = 'seat' | 'watch';

export interface Remembered {
  place: Place;
  pass: Pass;
  /** The table's name, for when it no longer opens. */
  name: string;
  visitedAt: number;
}

export function recall(place: Place, table: string): Remembered | null {
  const { key, name, visitedAt } = (readJson(`${place}:${table}`) ?? {}) as Record<string, unknown>;
  if (typeof key !== 'string' || !KEY.test(key) || !KEY.test(table)) return null;
  return {
    place,
    pass: { table, key },
    name: typeof name === 'string' ? name : 'A table',
    visitedAt: typeof visitedAt === 'number' ? visitedAt : 0,
  };
}

export function remember(place: Place, { table, key }: Pass, name: string): void {
  write(`${place}:${table}`, JSON.stringify({ key, name, visitedAt: Date.now() }));
}

export function forget({ place, pass }: Pick<Remembered, 'place' | 'pass'>): void {
  remove(`${place}:${pass.table}`);
  if (place === 'watch') return;
  void api.dropPass(pass.table);
  for (const kind of ['drafts', 'outbox']) entriesUnder(`${kind}:${pass.table}:`).forEach(remove);
}

/** Fills in the seats that storage has lost, from the cookies that the server set. */
export async function recoverSeats(): Promise<Reply<unknown>> {
  const reply = await api.keptPasses();
  for (const { table, key } of reply.ok ? reply.body.passes : [])
    if (!recall('seat', table)) write(`seat:${table}`, JSON.stringify({ key }));
  return reply;
}

/** The same until it has been answered, so that trying again cannot take a second seat. */
export function attemptAt(table: string): string {
  const attempt = read(`attempt:${table}`) ?? newId() + newId();
  write(`attempt:${table}`, attempt);
  return attempt;
}

export const endAttempt = (table: string): void => remove(`attempt:${table}`);

/** The player link's code, while this browser waits to be let in by it. */
export const knockedWith = (table: string): string | null => read(`knock:${table}`);

export function rememberKnock(table: string, code: string | null): void {
  if (code) write(`knock:${table}`, code);
  else remove(`knock:${table}`);
}

/** Whether the GM has yet to deal with the offer of this table's recovery link. */
export const owesRecovery = (table: string): boolean => read(`recovery:${table}`) !== null;

export function oweRecovery(table: string, owed: boolean): void {
  if (owed) write(`recovery:${table}`, 'owed');
  else remove(`recovery:${table}`);
}

export const survivesReload = (table: string): boolean => outlastsReload(`seat:${table}`);

/** One for each table, the latest visit first. */
export function rememberedTables(): Remembered[] {
  const tables = entriesUnder('').flatMap((entry) => /^(?:seat|watch):(.+)/.exec(entry)?.[1] ?? []);
  return [...new Set(tables)]
    .flatMap((table) => recall('seat', table) ?? recall('watch', table) ?? [])
    .sort((one, other) => other.visitedAt - one.visitedAt);
}

export const lastName = (): string => read('name') ?? '';
export const rememberName = (name: string): void => write('name', name);

export function hostKey(): string | null {
  const key = read('host');
  return key && KEY.test(key) ? key : null;
}

export const rememberHostKey = (key: string): void => write('host', key);

/** The id of the last feed entry that this browser showed. */
export const lastEntry = (table: string): string | null => read(`entry:${table}`);
export const rememberEntry = (table: string, entry: string): void => write(`entry:${table}`, entry);
