import { availableParallelism, cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { serveBoardgame } from './adapters/boardgame.ts';
import { serveColyseus } from './adapters/colyseus.ts';
import { serveRelay } from './adapters/relay.ts';
import { buildOf, RELEASED } from './builds.ts';
import { differential, type Trial } from './differential/differential.ts';
import { benchJournal } from './journal/journal.ts';
import { benchMaps, MAP_PARTS } from './maps/maps.ts';
import { benchRehearsal } from './rehearsal.ts';
import { benchFight } from './parts/fight.ts';
import { benchFirstLoad } from './parts/first-load.ts';
import { benchGrowth } from './parts/growth.ts';
import { benchHistory } from './parts/history.ts';
import { benchIsolation } from './parts/isolation.ts';
import { benchMemory } from './parts/memory.ts';
import { benchPeers } from './parts/peers.ts';
import { benchSpectators, connectSpectators } from './parts/spectators.ts';
import { benchSteps } from './parts/steps.ts';
import { missed, report } from './report.ts';
import type { Settings } from './settings.ts';

function count(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

function share(text: string): number {
  if (Number(text) >= 0.01 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Give a number from 0.01 to 1.');
}

const PARTS = {
  fight: benchFight,
  steps: benchSteps,
  history: benchHistory,
  isolation: benchIsolation,
  journal: benchJournal,
  peers: benchPeers,
  growth: benchGrowth,
  spectators: benchSpectators,
  memory: benchMemory,
  'first-load': benchFirstLoad,
};
const PEERS = { relay: serveRelay, colyseus: serveColyseus, boardgame: serveBoardgame };

const program = new Command('npm run bench --').option('--check', 'fail if a target is missed');

/** One that a person runs, as opposed to one that the benchmarks start for themselves. */
const benchmark = (name: string, options: { isDefault?: boolean } = {}): Command =>
  program
    .command(name, options)
    .hook('preAction', () =>
      console.log(
        `Node ${process.version} on ${availableParallelism()} × ${cpus()[0]?.model ?? '?'}`,
      ),
    )
    .hook('postAction', () =>
      process.exit(program.opts<{ check?: true }>().check && missed.length > 0 ? 1 : 0),
    );

benchmark('server', { isDefault: true })
  .description('Times the server, beside an earlier commit, a relay, Colyseus and boardgame.io.')
  .addArgument(new Argument('[parts...]').choices(Object.keys(PARTS)).default(Object.keys(PARTS)))
  .option('--against <commit>', 'the commit that fight, steps and history compare with', RELEASED)
  .option('--scale <share>', 'shorten the first six parts, to try them out', share, 1)
  .action(async (parts: (keyof typeof PARTS)[], flags: { against: string; scale: number }) => {
    const { against, scale } = flags;
    if (scale < 1 && program.opts().check) program.error('--check needs a run at full scale.');
    const settings: Settings = { scale, baseline: () => buildOf(against) };
    for (const part of parts) {
      const start = performance.now();
      (await PARTS[part](settings)).forEach(report);
      console.log(`(${part} took ${Math.round((performance.now() - start) / 1000)} s)\n`);
    }
  });

program
  .command('peer <name>', { hidden: true })
  .action(async (name: keyof typeof PEERS) =>
    console.log(JSON.stringify({ port: await PEERS[name]() })),
  );

program
  .command('crowd <origin> [key]', { hidden: true })
  .action(async (origin: string, key?: string) => {
    await connectSpectators(origin, key);
    console.log('{}');
  });

benchmark('rehearsal')
  .description('Times rehearsed fights.')
  .argument('[file]', 'an encounter', 'apps/bench/encounters/four-against-six.json')
  .option('--runs <number>', 'how many fights', count, 1000)
  .action((file: string, { runs }: { runs: number }) => benchRehearsal(file, runs));

benchmark('maps')
  .description('Times moves, panning and an import on a large map.')
  .addArgument(new Argument('[parts...]').choices(MAP_PARTS).default(MAP_PARTS))
  .action(benchMaps);

program
  .command('differential')
  .description('Checks that games stored by the release look the same after their upgrade.')
  .option('--games <number>', 'how many', count, 200)
  .option('--seed <number>', 'of the first', count, 1)
  .option('--keep <folder>', 'for the database and what the release showed of it, as a fixture')
  .action(async (trial: Trial) => {
    process.exit((await differential(buildOf(RELEASED), trial)) ? 0 : 1);
  });

await program
  .parseAsync()
  .catch((error: unknown) => program.error(error instanceof Error ? error.message : String(error)));
