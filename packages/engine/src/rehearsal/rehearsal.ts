import { type Dice, seededDice } from '@dodeca/dice';
import type { Camp, CreatureId } from '@dodeca/protocol';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Creature } from '../kernel/state.ts';
import { playOut } from './run.ts';
import type { Staging } from './staging.ts';

/** Sums over all the runs so far. */
export interface Tally {
  runs: number;
  /** How many runs lasted one round, two rounds, and so on. */
  lengths: number[];
  wins: Partial<Record<Camp, number>>;
  /** The wins that left none of the side down, followers and allies aside. */
  cleanWins: Partial<Record<Camp, number>>;
  fates: Record<CreatureId, { hpLost: number; downs: number }>;
}

function withArrivals(rules: RuleSet, staging: Staging, dice: Dice): Staging {
  const { state, arriving } = staging;
  if (!arriving) return staging;
  const creatures = { ...state.game.creatures };
  for (const each of arriving.flatMap((id) => creatures[id] ?? []))
    creatures[each.id] = { ...each, sheet: rules.arrive?.(each.sheet, dice) ?? each.sheet };
  return { ...staging, state: { ...state, game: { ...state.game, creatures } } };
}

/** Plays one fight over and over. The caller keeps the count, and the clock. */
export class Rehearsal {
  readonly tally: Tally = { runs: 0, lengths: [], wins: {}, cleanWins: {}, fates: {} };
  readonly #rules: RuleSet;
  readonly #staging: Staging;
  readonly #dice: Dice;

  constructor(rules: RuleSet, staging: Staging, seed: number) {
    this.#rules = rules;
    this.#staging = staging;
    this.#dice = seededDice(seed);
  }

  run(): void {
    const { tally } = this;
    const staging = withArrivals(this.#rules, this.#staging, this.#dice);
    const { game, rounds, victor } = playOut(this.#rules, staging, this.#dice);
    tally.runs++;
    while (tally.lengths.length < rounds) tally.lengths.push(0);
    tally.lengths[rounds - 1] = (tally.lengths[rounds - 1] ?? 0) + 1;
    let clean = 1;
    for (const id of staging.cast) {
      const fate = (tally.fates[id] ??= { hpLost: 0, downs: 0 });
      const [before, after] = [staging.state.game.creatures[id], game.creatures[id]];
      // A summoned creature whose time ran out has not fallen.
      if (!before || !after) continue;
      fate.hpLost += this.#points(before) - this.#points(after);
      if (this.#rules.footing(after.sheet) === 'standing') continue;
      fate.downs++;
      if (before.side === victor && before.follows === null) clean = 0;
    }
    if (!victor) return;
    tally.wins[victor] = (tally.wins[victor] ?? 0) + 1;
    tally.cleanWins[victor] = (tally.cleanWins[victor] ?? 0) + clean;
  }

  #points({ sheet }: Creature): number {
    return this.#rules.health(sheet, true).points?.now ?? 0;
  }
}

export const meanRounds = ({ lengths, runs }: Tally): number =>
  lengths.reduce((sum, count, index) => sum + count * (index + 1), 0) / runs;
