import { availableParallelism, cpus } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { benchRehearsal } from './rehearsal.ts';

function count(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number above 0.');
}

await new Command('npm run bench --')
  .description('Times rehearsed fights.')
  .argument('[file]', 'an encounter', 'apps/bench/encounters/four-against-six.json')
  .option('--runs <number>', 'how many fights', count, 1000)
  .action(async (file: string, { runs }: { runs: number }) => {
    console.log(
      `Node ${process.version} on ${availableParallelism()} × ${cpus()[0]?.model ?? '?'}`,
    );
    await benchRehearsal(file, runs);
  })
  .parseAsync();
