// Measures each built-in monster's Challenge Rank with `dodeca simulate`. See docs/gm/monsters.md.
// Given ids, it measures only those. It fails if the bestiary disagrees.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { ENTRIES } from '../packages/crazy-dungeon/src/bestiary/bestiary.ts';

const RUNS = 300;
const SAFE = 0.9;
/** A monster is Rank 0 if one guard is safe against this many of it. */
const CROWD = 3;
const HIGHEST = 20;

const GUARD = {
  side: 'guards',
  role: 'fighter',
  race: 'human',
  scores: { strength: 2, dexterity: 2, mind: 2, spirit: 2 },
  hp: 20,
  armor: 'leather',
  items: { sword: 1 },
  move: 'critical-hit',
};

const DODECA = fileURLToPath(new URL('../dist/dodeca.js', import.meta.url));
const figures = z.object({ wins: z.object({ guards: z.number() }) });
const folder = mkdtempSync(join(tmpdir(), 'dodeca-ranks-'));

const several = (count: number, name: string, combatant: object): object[] =>
  Array.from({ length: count }, (_, index) => ({ name: `${name} ${index + 1}`, ...combatant }));

/** The guards' share of the wins in the fight that stands for this Rank. */
function trial(monster: string, rank: number): number {
  const file = join(folder, 'trial.json');
  const combatants = [
    ...several(Math.max(rank, 1), 'Guard', GUARD),
    ...several(rank === 0 ? CROWD : 1, 'Monster', { side: 'monsters', monster }),
  ];
  writeFileSync(file, JSON.stringify({ rules: 'crazy-dungeon', combatants }));
  const args = [DODECA, 'simulate', file, '--runs', `${RUNS}`, '--seed', '1', '--json'];
  const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
  return figures.parse(JSON.parse(output)).wins.guards;
}

/** Starts from the listed Rank, so that a right one takes two trials. */
function measure(monster: string, listed: number): { rank: number; wins: number[] } {
  const wins: number[] = [];
  const isSafe = (rank: number): boolean => (wins[rank] ??= trial(monster, rank)) >= SAFE;
  let rank = listed;
  while (rank < HIGHEST && !isSafe(rank)) rank++;
  while (rank > 0 && isSafe(rank - 1)) rank--;
  return { rank, wins };
}

const percent = (share?: number): string =>
  share === undefined ? '' : `${(share * 100).toFixed(0)}%`;

const wanted = process.argv.slice(2);
const unknown = wanted.filter((id) => !ENTRIES.some((entry) => entry.id === id));
if (unknown.length > 0) {
  console.error(`The bestiary has no ${unknown.join(' or ')}.`);
  process.exitCode = 1;
}

console.log('| Monster | Rank | Guards win | One Rank lower |\n| --- | --- | --- | --- |');
try {
  for (const { id, name, challengeRank } of ENTRIES) {
    if (wanted.length > 0 && !wanted.includes(id)) continue;
    const { rank, wins } = measure(id, challengeRank);
    const note = rank === challengeRank ? '' : `, but listed as ${challengeRank}`;
    console.log(
      `| ${name} | ${rank}${note} | ${percent(wins[rank])} | ${percent(wins[rank - 1])} |`,
    );
    if (note) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
