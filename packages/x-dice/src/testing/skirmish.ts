import { TestTable } from '@dodeca/engine/testing';
import { xDice } from '../index.ts';

/** Hild against an Orc. The initiative dice come in pairs, the heroes' first. */
export function skirmish(initiative = [6, 1]) {
  const table = new TestTable(xDice);
  table.do({ type: 'add-hero', hero: 'hild' });
  table.do({ type: 'place', monster: 'orc', count: 1 });
  table.do({ type: 'start-fight' }, table.gm, initiative);
  return table;
}
