import { test } from 'vitest';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { TableState } from '../../kernel/state.ts';
import type { RuleMoves } from '../bot.ts';
import { TestTable } from '../test-table.ts';

/** What the contract has to be told about a rule set. */
export interface Subject {
  rules: RuleSet;
  /** The rule set's command that takes this much health away. */
  hurt(creature: string, amount: number): unknown;
  heal(creature: string, amount: number): unknown;
  /** Its command that asks these creatures for some roll. */
  ask(creatures: string[]): unknown;
  /** Its command that changes what this creature gets in that roll. */
  bless(creature: string): unknown;
  /** The id of a monster that one point of damage does not fell. */
  monster: string;
  ruleMoves: RuleMoves;
  /** Of the bots' games. One is enough where another rule set with such turns has more. */
  seeds?: number[];
}

export const seedsOf = ({ seeds = [1] }: Pick<Subject, 'seeds'>, most = Infinity) =>
  process.env.SEEDS?.split(',').map(Number) ?? seeds.slice(0, most);

export const isPlanned = ({ rules }: Pick<Subject, 'rules'>) => rules.turns.by === 'plans';

/** For a test of something that a list of turns does not have. */
export const testOfPlans = (subject: Subject) => (name: string, body: () => void) => {
  if (isPlanned(subject)) test(name, body);
};

/** By their serials, since an older step is written anew once it can no longer be taken back. */
export const stepsSince = (before: TableState, { history }: TableState) =>
  history.done.filter((step) => !before.history.done.some(({ serial }) => serial === step.serial));

/** Ana's and Ben's heroes, Hero A and Hero B, facing Foe 1, Foe 2 and so on. */
export function skirmish({ rules, hurt, monster }: Subject, foes = 3) {
  const table = new TestTable(rules, 7);
  const [ana, ben] = [table.seat('Ana'), table.seat('Ben')];
  const name = (kind: string, names: string[]) => {
    const made = Object.values(table.state.game.creatures).filter((each) => each.kind === kind);
    made.forEach(({ id }, index) =>
      table.do({ type: 'rename', creature: id, name: names[index]! }),
    );
  };
  [ana, ben].forEach((seat, index) => {
    const hero = rules.heroes[index]!.id;
    table.do({ type: 'add-hero', hero }, seat);
    name(hero, [`Hero ${'AB'[index]}`]);
  });
  table.do({ type: 'place', monster, count: foes });
  const names = Array.from({ length: foes }, (_, index) => `Foe ${index + 1}`);
  name(monster, names);

  const health = (who: string) => table.view('gm').creatures[table.id(who)]!.health.points!.now;
  const wound = (who: string, amount: number) =>
    table.do({ type: 'rules', command: hurt(table.id(who), amount) });
  return {
    table,
    ana,
    ben,
    foes: names,
    health,
    wound,
    fell: (who: string) => wound(who, health(who)),
    /** Plays the next turn, and gives the name of whoever took it. */
    turn() {
      table.next();
      return table.view('gm').creatures[table.view('gm').fight?.acting?.creature ?? '']?.name;
    },
  };
}
