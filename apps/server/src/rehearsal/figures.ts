// What `dodeca simulate` prints.
import { meanRounds, type Staging, type Tally } from '@dodeca/engine';

export interface Figures {
  runs: number;
  seed: number;
  meanRounds: number;
  /** By side, the share of runs that left it alone standing. */
  wins: Record<string, number>;
  undecided: number;
  combatants: Record<string, { meanHpLost: number; downRate: number }>;
}

export function figuresOf({ state, sides }: Staging, tally: Tally, seed: number): Figures {
  const { runs, wins, fates } = tally;
  const decided = sides.reduce((sum, { side }) => sum + (wins[side] ?? 0), 0);
  return {
    runs,
    seed,
    meanRounds: meanRounds(tally),
    wins: Object.fromEntries(sides.map(({ side, label }) => [label, (wins[side] ?? 0) / runs])),
    undecided: (runs - decided) / runs,
    combatants: Object.fromEntries(
      Object.entries(fates).map(([id, { hpLost, downs }]) => [
        state.game.creatures[id]?.name ?? id,
        { meanHpLost: hpLost / runs, downRate: downs / runs },
      ]),
    ),
  };
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The first column to the left, and the figures to the right. */
function table(rows: string[][]): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const cell = (text: string, column: number): string =>
    column === 0 ? text.padEnd(width(0)) : text.padStart(width(column));
  return rows.map((row) => row.map(cell).join('   ')).join('\n');
}

export function figuresText(figures: Figures): string {
  const { runs, seed, meanRounds, wins, undecided, combatants } = figures;
  return [
    `Fights: ${runs}, with seed ${seed}. Rounds in each: ${meanRounds.toFixed(1)} on average.`,
    table([
      ['Side', 'Wins'],
      ...Object.entries(wins).map(([side, share]) => [side, percent(share)]),
      ...(undecided > 0 ? [['(undecided)', percent(undecided)]] : []),
    ]),
    table([
      ['Combatant', 'HP lost', 'Ends down'],
      ...Object.entries(combatants).map(([name, { meanHpLost, downRate }]) => [
        name,
        meanHpLost.toFixed(2),
        percent(downRate),
      ]),
    ]),
  ].join('\n\n');
}
