import { TestTable } from '@dodeca/engine/testing';
import { type Sheet, type World, xDice } from '../index.ts';

type Cast = Record<string, Sheet>;

/** A table with these creatures by name. Ana plays all of the party. */
export function party(heroes: Cast, foes: Cast = {}) {
  const table = new TestTable<Sheet, World>(xDice);
  const ana = table.seat('Ana');
  for (const [name, sheet] of Object.entries(heroes)) table.add(name, 'party', sheet, ana);
  for (const [name, sheet] of Object.entries(foes)) table.add(name, 'foes', sheet);
  return Object.assign(table, { ana });
}

/** The same in a fight's first round. The initiative dice come in pairs, the heroes' first. */
export function skirmish(heroes: Cast, foes: Cast, initiative = [6, 1]) {
  const table = party(heroes, foes);
  table.do({ type: 'start-fight' }, table.gm, initiative);
  return table;
}
