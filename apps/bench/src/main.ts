import { availableParallelism, cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { serveBoardgame } from './contenders/boardgame.ts';
import { serveColyseus } from './contenders/colyseus.ts';
import { serveRelay } from './contenders/relay.ts';
import { benchMaps, MAP_PARTS } from './maps/maps.ts';
import { benchRehearsal } from './rehearsal.ts';
import { benchFights } from './server/fights.ts';
import { benchFirstLoad } from './server/first-load.ts';
import { benchGrowth } from './server/growth.ts';
import { benchMemory } from './server/memory.ts';
import { benchPeers } from './server/peers.ts';
import { benchSpectators, gatherCrowd } from './server/spectators.ts';
import { missed, report } from './verdict.ts';

function count(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

const PARTS = {
  peers: benchPeers,
  fights: benchFights,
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
  .description('Times the server, beside a bare relay, Colyseus and boardgame.io.')
  .addArgument(new Argument('[parts...]').choices(Object.keys(PARTS)).default(Object.keys(PARTS)))
  .action(async (parts: (keyof typeof PARTS)[]) => {
    for (const part of parts) (await PARTS[part]()).forEach(report);
  });

program
  .command('peer <name>', { hidden: true })
  .action(async (name: keyof typeof PEERS) =>
    console.log(JSON.stringify({ port: await PEERS[name]() })),
  );

program
  .command('crowd <origin> [key]', { hidden: true })
  .action(async (origin: string, key?: string) => {
    await gatherCrowd(origin, key);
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

await program.parseAsync();
