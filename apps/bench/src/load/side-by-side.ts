import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { join } from 'node:path';
import { BotTable } from '../bots/bot-table.ts';
import { bytesReadBy, plainBytesTo } from '../bots/connection.ts';
import { type Build, PRESENT } from '../builds.ts';
import { type Scope, type ServerProcess, withAll, withBuild, withFolder } from '../processes.ts';
import { mean } from '../report.ts';

export const ROUNDS = 5;
/** Long enough for the last updates to arrive, and for a checkpoint. */
const SETTLING_MS = 1500;

/** Plays a round of a workload, and says how many commands that was. Round 0 is a warm-up. */
export type PlayRound = (round: number) => Promise<number>;

/** Each is for one command, but for the counts of all commands and dice. */
export interface Costs {
  commands: number;
  dice: number;
  cpuUs: number;
  bytesToPlayer: number;
  /** To a program in a player's seat that does not ask for packed messages. */
  plainBytes: number;
  bytesStored: number;
}

type Totals = Omit<Costs, 'commands'>;

interface Side {
  play: PlayRound;
  totals: () => Promise<Totals>;
}

/** The pages in use, whatever the tables and indexes in them. */
function bytesStoredIn(dataDir: string): number {
  const database = new Database(join(dataDir, 'dodeca.db'), { readonly: true, timeout: 5000 });
  try {
    const { bytes } = database
      .prepare(
        `select (page_count - freelist_count) * page_size as bytes
         from pragma_page_count, pragma_freelist_count, pragma_page_size`,
      )
      .get() as { bytes: number };
    return bytes;
  } finally {
    database.close();
  }
}

type Prepare = (table: BotTable, server: ServerProcess) => Promise<PlayRound>;

const sideOf =
  (build: Build, prepare: Prepare): Scope<Side> =>
  (work) =>
    withFolder((dataDir) =>
      withBuild(build, dataDir, async (server) => {
        const table = await BotTable.create(server);
        const plainCounts = table.players.map(plainBytesTo);
        async function totals(): Promise<Totals> {
          const { cpuMs, dice } = await server.usage();
          return {
            cpuUs: 1000 * cpuMs,
            dice,
            bytesToPlayer: mean(table.players.map(bytesReadBy)),
            plainBytes: mean(plainCounts.map((count) => count())),
            bytesStored: bytesStoredIn(dataDir),
          };
        }
        try {
          return await work({ play: await prepare(table, server), totals });
        } finally {
          table.close();
        }
      }),
    );

/**
 * What a workload costs on the present build and on an earlier one. They take turns, so that a machine
 * which gets busier slows both. Work that a server puts off until the other's turn still counts.
 */
export const sideBySide = (baseline: Build, prepare: Prepare): Promise<[Costs, Costs]> =>
  withAll([sideOf(PRESENT, prepare), sideOf(baseline, prepare)], async (sides) => {
    for (const { play } of sides) await play(0);
    await sleep(SETTLING_MS);
    const runs = await Promise.all(
      sides.map(async (side) => ({ ...side, before: await side.totals(), commands: 0 })),
    );
    for (let round = 1; round <= ROUNDS; round++) {
      for (const run of runs) run.commands += await run.play(round);
    }
    await sleep(SETTLING_MS);
    const costs = runs.map(async ({ totals, before, commands }): Promise<Costs> => {
      const after = await totals();
      const each = (cost: keyof Totals): number => (after[cost] - before[cost]) / commands;
      return {
        commands,
        dice: after.dice - before.dice,
        cpuUs: each('cpuUs'),
        bytesToPlayer: each('bytesToPlayer'),
        plainBytes: each('plainBytes'),
        bytesStored: each('bytesStored'),
      };
    });
    return (await Promise.all(costs)) as [Costs, Costs];
  });
