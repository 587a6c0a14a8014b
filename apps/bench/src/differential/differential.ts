import { execFile } from 'node:child_process';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompressSync, constants } from 'node:zlib';
import { pageIn, type TableState } from '@dodeca/engine';
import type { Note } from '@dodeca/maps';
import { sameJson } from '@dodeca/protocol';
import { foldTable, RULE_SETS } from '@dodeca/server';
import type { Store } from '@dodeca/store';
import { type Build, PRESENT } from '../builds.ts';
import { fillStore, withBuild, withFolder } from '../processes.ts';
import { differences } from './differences.ts';
import { impressionOf } from './impression.ts';

/** More would run into the limit on requests. */
const GAMES_A_DATABASE = 25;

interface StoredGame {
  table: string;
  /** The GM's, the players' and a spectator's. */
  keys: string[];
  tally: Record<string, number>;
  game: object;
}

async function storeGames(
  { program }: Build,
  dataDir: string,
  first: number,
  count: number,
): Promise<StoredGame[]> {
  const script = resolve('apps/bench/src/differential/testing/store-games.js');
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', script, dataDir, String(first), String(count)],
    { cwd: dirname(dirname(program)), maxBuffer: 2 ** 28 },
  );
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as StoredGame);
}

const impressionsOf = (build: Build, dataDir: string, games: StoredGame[]): Promise<unknown[]> =>
  withBuild(build, dataDir, async ({ origin }) => {
    const impressions = [];
    for (const { table, keys } of games)
      impressions.push(
        await impressionOf(
          origin,
          keys.map((key) => ({ table, key })),
        ),
      );
    return impressions;
  });

const asOneGroup = (game: object): object => ({ ...game, remembered: {}, apart: {} });

/** The game with the text of each pin's page in the pin's place, as the release had it. */
async function withNotes(store: Store, table: string, { room, game }: TableState): Promise<object> {
  const scenes: Record<string, object> = {};
  for (const [id, scene] of Object.entries(game.scenes)) {
    const notes: Record<string, Note> = {};
    for (const [note, { at, page }] of Object.entries(scene.layout.notes)) {
      const bytes = await store.file(table, `texts/${pageIn(room.pages, page)?.revision}`);
      notes[note] = { at, text: Buffer.from(bytes ?? []).toString() };
    }
    scenes[id] = { ...scene, layout: { ...scene.layout, notes } };
  }
  return { ...game, scenes };
}

/** Says which games cannot be upgraded, or come out as another game. */
async function upgradeAll(dataDir: string, games: StoredGame[]): Promise<string[]> {
  const faults: string[] = [];
  await fillStore(dataDir, async (store) => {
    for (const { table, game } of games) {
      const fault = await foldTable(table, { store, ruleSets: RULE_SETS }).then(
        async (upgraded) => {
          const now = upgraded && (await withNotes(store, table, upgraded.state));
          return !sameJson(now, asOneGroup(game)) && 'the game itself differs';
        },
        String,
      );
      if (fault) faults.push(`${table}: ${fault}`);
    }
  });
  return faults;
}

const packed = (data: Buffer | string): Buffer =>
  brotliCompressSync(data, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } });

const compare = (
  released: Build,
  dataDir: string,
  games: StoredGame[],
  keep?: string,
): Promise<string[]> =>
  withFolder(async (copy) => {
    await cp(dataDir, copy, { recursive: true });
    const database = await readFile(join(dataDir, 'dodeca.db'));
    const before = await impressionsOf(released, dataDir, games);
    if (keep) {
      const kept = games.map(({ table, keys }, index) => ({ table, keys, shown: before[index] }));
      await writeFile(join(keep, 'dodeca.db.br'), packed(database));
      await writeFile(join(keep, 'games.json.br'), packed(JSON.stringify(kept)));
    }
    const faults = await upgradeAll(copy, games);
    if (faults.length > 0) return faults;
    const after = await impressionsOf(PRESENT, copy, games);
    return games.flatMap(({ table }, index) => differences(before[index], after[index], table));
  });

export interface Trial {
  games: number;
  seed: number;
  keep?: string;
}

/** Has bots store games with the released commit, and compares what each seat is shown by that and by the present. */
export async function differential(
  released: Build,
  { games, seed, keep }: Trial,
): Promise<boolean> {
  const tally = new Map<string, number>();
  let faults = 0;
  for (let done = 0; done < games; done += GAMES_A_DATABASE) {
    await withFolder(async (dataDir) => {
      const count = Math.min(GAMES_A_DATABASE, games - done);
      const stored = await storeGames(released, dataDir, seed + done, count);
      for (const [kind, times] of stored.flatMap((each) => Object.entries(each.tally)))
        tally.set(kind, (tally.get(kind) ?? 0) + times);
      const found = await compare(released, dataDir, stored, keep);
      faults += found.length;
      console.log(
        [...found, `${done + count} games compared, with ${faults} differences.`].join('\n'),
      );
    });
  }
  const commits = [...tally.values()].reduce((sum, times) => sum + times);
  const reversals = ['undo', 'redo', 'rewind', 'timeline', 'correct', 'take-back'];
  console.log(
    `${games} games of ${commits} commits: ${reversals.map((kind) => `${tally.get(kind) ?? 0} ${kind}`).join(', ')}.`,
  );
  return faults === 0;
}
