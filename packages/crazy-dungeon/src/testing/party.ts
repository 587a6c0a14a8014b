import { TestTable } from '@dodeca/engine/testing';
import { plainText } from '@dodeca/protocol';
import { crazyDungeon, type Sheet } from '../index.ts';

/** A table between fights. Each hero has a player, whose seat goes by the hero's name. */
export function party<Name extends string>(sheets: Record<Name, Sheet>) {
  const table = new TestTable<Sheet>(crazyDungeon);
  const ids = {} as Record<Name, string>;
  const seats = {} as Record<Name, string>;
  for (const [name, sheet] of Object.entries(sheets) as [Name, Sheet][]) {
    if (sheet.kind === 'hero') seats[name] = table.seat(`${name}’s player`);
    ids[name] = table.add(name, sheet.kind === 'hero' ? 'party' : 'foes', sheet, seats[name]);
  }
  return {
    table,
    ids,
    seats,
    card: (audience: 'gm' | 'party' = 'gm') => table.feed[audience].at(-1)?.card,
    line: (audience: 'gm' | 'party' = 'gm') => plainText(table.feed[audience].at(-1)?.line ?? []),
    refusal(command: object, seat = table.gm) {
      const answer = table.try({ type: 'rules', command }, seat);
      return answer.ok ? null : answer.reason;
    },
  };
}
