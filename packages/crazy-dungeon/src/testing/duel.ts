import { TestTable } from '@dodeca/engine/testing';
import {
  type ActionOption,
  type Answer,
  type Card,
  plainText,
  type PromptView,
} from '@dodeca/protocol';
import { crazyDungeon, type Sheet } from '../index.ts';
import type { Options } from '../settings/options.ts';

interface Faces {
  attacker: number[];
  defender?: number[];
  damage?: number[];
  backlash?: number[];
  /** Whatever else is rolled before the table next waits. */
  after?: number[];
  /** An option's id. Left out, the best attack is used. */
  with?: string;
  /** Bob, unless others have been added to the fight. */
  at?: string | string[];
}

type Audience = 'gm' | 'party';

class Duellist {
  readonly id: string;
  readonly #table: TestTable<Sheet>;
  readonly #hp: number;

  constructor(table: TestTable<Sheet>, name: string, sheet: Sheet) {
    this.id = table.add(name, sheet.kind === 'hero' ? 'party' : 'foes', sheet);
    this.#table = table;
    this.#hp = sheet.hp;
  }

  get sheet(): Sheet {
    return this.#table.state.game.creatures[this.id]!.sheet;
  }

  get hpLost(): number {
    return this.#hp - this.sheet.hp;
  }

  get items() {
    return this.sheet.kind === 'hero' ? this.sheet.items : {};
  }

  get options(): ActionOption[] {
    return this.#table.seatView().controls[this.id]!.options;
  }

  option(id: string): ActionOption | undefined {
    return this.options.find((option) => option.id === id);
  }

  seenBy(audience: Audience) {
    return this.#table.view(audience).creatures[this.id]!;
  }

  habit(habit: string, answer: string): void {
    this.#table.do({ type: 'set-habit', creature: this.id, habit, answer });
  }

  get effects(): string[] {
    return this.seenBy('gm').effects.map(({ name }) => name);
  }

  get castsUsed(): number {
    return this.sheet.kind === 'hero' ? this.sheet.castsUsed : 0;
  }

  /** Sends one of the GM's commands about this creature. */
  override(command: object): Answer {
    return this.#table.try({ type: 'rules', command: { creature: this.id, ...command } });
  }
}

/** Ann attacks Bob, round after round, through the real engine. Bob only defends. */
class Duel {
  readonly table: TestTable<Sheet>;
  readonly attacker: Duellist;
  readonly defender: Duellist;

  constructor(attacker: Sheet, defender: Sheet, seed?: number) {
    this.table = new TestTable(crazyDungeon, seed);
    this.attacker = new Duellist(this.table, 'Ann', attacker);
    this.defender = new Duellist(this.table, 'Bob', defender);
    this.table.do({ type: 'start-fight' });
  }

  /** Brings a third creature into the fight. */
  add(name: string, sheet: Sheet): Duellist {
    const other = new Duellist(this.table, name, sheet);
    if (!this.table.state.game.fight?.combatants[other.id])
      this.table.do({ type: 'set-fighting', creatures: [other.id], on: true });
    return other;
  }

  /** Changes the table's options. */
  choose(options: Partial<Options>): void {
    for (const [option, on] of Object.entries(options)) {
      this.table.rule({ type: 'set-option', option, on });
    }
  }

  get prompt(): PromptView | undefined {
    return this.table.seatView().prompts[0];
  }

  /** Fails unless exactly these dice are rolled. */
  attack(faces: Faces): void {
    const { attacker, defender = [], damage = [], backlash = [], after = [], at = 'Bob' } = faces;
    if (this.table.state.game.fight?.actedIn[this.attacker.id] === this.table.round)
      this.table.next();
    this.table.plan('Ann', { action: faces.with, at });
    this.table.next([...attacker, ...defender, ...damage, ...backlash, ...after]);
  }

  entry(audience: Audience = 'gm') {
    return this.table.feed[audience].at(-1)!;
  }

  line(audience: Audience = 'gm'): string {
    return plainText(this.entry(audience).line);
  }

  card(audience: Audience = 'gm'): Card {
    return this.entry(audience).card!;
  }
}

export const duel = (attacker: Sheet, defender: Sheet, seed?: number): Duel =>
  new Duel(attacker, defender, seed);
