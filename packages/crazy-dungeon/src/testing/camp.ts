import { TestTable } from '@dodeca/engine/testing';
import { plainText, type SeatId } from '@dodeca/protocol';
import type { Hero } from '../creatures/sheet.ts';
import { loadOf } from '../gear/load.ts';
import { crazyDungeon, type Sheet, type World } from '../index.ts';
import type { HeroView, WorldView } from '../public.ts';
import { fighter } from './creatures.ts';

type Audience = 'gm' | 'party';
type Table = TestTable<Sheet, World>;

function reasonAgainst(table: Table, command: object, seat: SeatId): string | null {
  const answer = table.try({ type: 'rules', command }, seat);
  return answer.ok ? null : answer.reason;
}

/** A hero, and the player who sends its commands. */
class Camper {
  readonly id: string;
  readonly seat: SeatId;
  readonly #table: Table;

  constructor(table: Table, name: string, hero: Hero) {
    this.seat = table.seat(`${name}’s player`);
    this.id = table.add(name, 'party', hero, this.seat);
    this.#table = table;
  }

  get sheet(): Hero {
    return this.#table.state.game.creatures[this.id]!.sheet as Hero;
  }

  get load(): number {
    return loadOf(this.sheet, this.#table.state.game.world.options);
  }

  pack(audience: Audience = 'party') {
    return (this.#table.view(audience).creatures[this.id]!.sheet as HeroView).pack;
  }

  /** Such as "Torch (Lit, 6 h left)". */
  get things(): string[] {
    return this.pack().items.map(({ label, state }) => (state ? `${label} (${state})` : label));
  }

  /** The id of the first stack that reads like this. */
  stack(words: string): string {
    return this.pack().items[this.things.findIndex((thing) => thing.includes(words))]!.id;
  }

  does(type: string, rest: object = {}, faces: number[] = []): void {
    this.#table.rule({ type, creature: this.id, ...rest }, this.seat, faces);
  }

  chore(chore: string, words: string): void {
    this.does('do-chore', { chore, stack: this.stack(words) });
  }

  /** Gives the reason why it was refused, or null. */
  tries(type: string, rest: object = {}): string | null {
    return reasonAgainst(this.#table, { type, creature: this.id, ...rest }, this.seat);
  }
}

/** Ann and Bob between fights, each with a player. */
class Camp {
  readonly table: Table = new TestTable(crazyDungeon);
  readonly ann: Camper;
  readonly bob: Camper;

  constructor(ann: Hero, bob: Hero) {
    this.ann = new Camper(this.table, 'Ann', ann);
    this.bob = new Camper(this.table, 'Bob', bob);
  }

  gm(type: string, rest: object = {}): void {
    this.table.rule({ type, ...rest });
  }

  gmTries(type: string, rest: object = {}): string | null {
    return reasonAgainst(this.table, { type, ...rest }, this.table.gm);
  }

  trade(audience: Audience = 'party') {
    return (this.table.view(audience).world as WorldView).trade;
  }

  /** Makes one of the GM's own items, and gives its id. */
  invent(name: string, rest: object = {}): string {
    const item = { name, art: 'vial', words: '', price: 10, load: 0.5, heals: null, ...rest };
    this.gm('save-own-item', { id: null, item });
    return this.trade('gm').own.find((own) => own.name === name)!.id;
  }

  get said(): string[] {
    return this.table.feed.party.map(({ line }) => plainText(line));
  }
}

export const camp = (ann: Hero, bob: Hero = fighter()): Camp => new Camp(ann, bob);
