import { TestTable } from '@dodeca/engine/testing';
import { READY_MADE } from '../creatures/heroes.ts';
import { crazyDungeon } from '../index.ts';
import type { Build } from './build.ts';

export function readyMade(name: string, changes: Partial<Build> = {}): Build {
  const { summary, ...build } = READY_MADE.find((each) => each.name === name)!;
  return { ...build, ...changes };
}

/** A table with one player, who has no hero yet. */
export function newcomer(seed?: number) {
  const table = new TestTable(crazyDungeon, seed);
  const seat = table.seat('Ana');
  return { table, seat, send: (command: object) => table.try({ type: 'rules', command }, seat) };
}
