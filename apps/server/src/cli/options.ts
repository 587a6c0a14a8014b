import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { databaseFileIn, type Role, type Store, type StoreLocation } from '@dodeca/store';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { basePathOf, faultInPublicUrl } from '../hosting/public-url.ts';
import { openGames } from '../upgrades/open-games.ts';

export interface StoreFlags {
  data: string;
  databaseUrl?: string;
}

export interface LinkFlags {
  port: number;
  publicUrl?: string;
}

/** An option that can also be given as a `DODECA_…` variable. */
export const flag = (flags: string, description: string): Option => {
  const option = new Option(flags, description);
  return option.env(`DODECA_${option.name().replaceAll('-', '_').toUpperCase()}`);
};

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function publicUrl(text: string): string {
  const fault = faultInPublicUrl(text);
  if (fault) throw new InvalidArgumentError(fault);
  return new URL(text).origin + basePathOf(text);
}

export function count(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

export const portOption = (description: string): Option =>
  flag('--port <number>', description).default(4120).argParser(port);

export const publicUrlOption = (): Option =>
  flag('--public-url <url>', 'the address to put in links, with any path to serve under').argParser(
    publicUrl,
  );

/** For a command that prints links to a server that runs beside it. */
export const withLinkOptions = (command: Command): Command =>
  command.addOption(portOption('the server’s port, for the links')).addOption(publicUrlOption());

export const originOf = ({ port, publicUrl }: LinkFlags): string =>
  publicUrl ?? `http://localhost:${port}`;

export const withStoreOptions = (command: Command): Command =>
  command
    .addOption(
      flag('--data <dir>', 'the folder for the SQLite database and for backups').default('data'),
    )
    .addOption(flag('--database-url <url>', 'keep games in PostgreSQL instead'));

export const locationOf = ({ data: dataDir, databaseUrl }: StoreFlags): StoreLocation =>
  databaseUrl ? { dataDir, databaseUrl } : { dataDir };

export async function withStore<Result>(
  flags: StoreFlags,
  use: (store: Store) => Promise<Result>,
  role: Role = 'tool',
): Promise<Result> {
  const store = await openGames(locationOf(flags), role);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

/** For a command that only reads: opening the store would make an empty one. */
export function mustHaveGames({ data, databaseUrl }: StoreFlags): void {
  if (databaseUrl || existsSync(databaseFileIn(data))) return;
  throw new Error(
    `there are no games in ${resolve(data)}. Say where they are with --data or --database-url.`,
  );
}
