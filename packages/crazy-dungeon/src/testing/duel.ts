import { TestTable } from '@dodeca/engine/testing';
import { type ActionOption, type Answer, type Card, plainText } from '@dodeca/protocol';
import { crazyDungeon, type Sheet } from '../index.ts';

interface Faces {
  attacker: number[];
  defender?: number[];
  damage?: number[];
  backlash?: number[];
  /** An option's id. Left out, the best attack is used. */
  with?: string;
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

  /** Fails unless exactly these dice are rolled. */
  attack({ attacker, defender = [], damage = [], backlash = [], with: action }: Faces): void {
    if (this.table.state.game.fight?.actedIn[this.attacker.id] === this.table.round)
      this.table.next();
    this.table.plan('Ann', { action, at: 'Bob' });
    this.table.next([...attacker, ...defender, ...damage, ...backlash]);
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
