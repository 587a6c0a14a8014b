import { randomInt } from 'node:crypto';
import { Rehearsal, warningsAbout } from '@dodeca/engine';
import { Command, InvalidArgumentError } from 'commander';
import { loadEncounter } from '../rehearsal/encounter-file.ts';
import { figuresOf, figuresText } from '../rehearsal/figures.ts';
import { progressBar } from './progress-bar.ts';

const MOST_RUNS = 1_000_000;

interface Flags {
  runs: number;
  seed?: number;
  json?: boolean;
}

function runs(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_RUNS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_RUNS}.`);
}

function seed(text: string): number {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of up to 15 digits.');
}

async function simulate(file: string, flags: Flags): Promise<void> {
  const { runs, seed = randomInt(1_000_000) } = flags;
  const { rules, staging } = await loadEncounter(file);
  for (const warning of warningsAbout(rules, staging)) console.error(`dodeca: ${warning}`);

  const rehearsal = new Rehearsal(rules, staging, seed);
  const show = progressBar(process.stderr, runs);
  while (rehearsal.tally.runs < runs) {
    rehearsal.run();
    show(rehearsal.tally.runs);
  }
  const figures = figuresOf(staging, rehearsal.tally, seed);
  console.log(flags.json ? JSON.stringify(figures) : figuresText(figures));
}

export const simulateCommand = (): Command =>
  new Command('simulate')
    .description('play an encounter many times through the real rules')
    .argument('<file>', 'the encounter, as JSON')
    .option('--runs <number>', 'how many times to play it', runs, 1000)
    .option('--seed <number>', 'the same seed rolls the same dice (default: a random one)', seed)
    .option('--json', 'print the figures as JSON')
    .action(simulate);
