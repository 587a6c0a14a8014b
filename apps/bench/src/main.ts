import { availableParallelism, cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { benchMaps, MAP_PARTS } from './maps/maps.ts';
import { benchRehearsal } from './rehearsal.ts';

function count(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

const program = new Command('npm run bench --').hook('preAction', () => {
  console.log(`Node ${process.version} on ${availableParallelism()} × ${cpus()[0]?.model ?? '?'}`);
});

program
  .command('rehearsal', { isDefault: true })
  .description('Times rehearsed fights.')
  .argument('[file]', 'an encounter', 'apps/bench/encounters/four-against-six.json')
  .option('--runs <number>', 'how many fights', count, 1000)
  .action((file: string, { runs }: { runs: number }) => benchRehearsal(file, runs));

program
  .command('maps')
  .description('Times moves, panning and an import on a large map.')
  .addArgument(new Argument('[parts...]').choices(MAP_PARTS).default(MAP_PARTS))
  .action(benchMaps);

await program.parseAsync();
