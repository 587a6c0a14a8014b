import type { Blueprint } from '@dodeca/engine';
import { cached } from '@dodeca/protocol';
import type { Ability } from '../abilities/ability.ts';

export const MONSTER_LIMITS = {
  /** In a file, and among a table's own. */
  monsters: 1000,
  fileMegabytes: 2,
  /** Of a workbook. */
  unpackedMegabytes: 20,
  sheets: 50,
  rows: 20_000,
  columns: 200,
  flavourLength: 200,
  attacks: 8,
  formulaLength: 60,
  damageDice: 100,
} as const;

/** What a monster that a GM wrote has in any game. */
export interface Authored {
  name: string;
  flavour?: string;
  picture?: string;
  alias?: string;
  abilities?: Ability[];
}

/** The whole bestiary by id, in the form that the editor and the files use. */
export interface MonstersView<Monster> {
  builtIn: Record<string, Monster>;
  own: Record<string, Monster>;
}

/** Two monsters with the same key are the same monster. */
export const nameKey = ({ name }: { name: string }): string => name.toLowerCase();

/** A table's own monster takes the place of a built-in one of the same name. */
function notReplaced<Named extends { name: string }>(
  builtIn: Named[],
  own: Record<string, Authored>,
): Named[] {
  const taken = new Set(Object.values(own).map(nameKey));
  return builtIn.filter((each) => !taken.has(nameKey(each)));
}

export const viewOfMonsters = <Monster extends Authored>(
  builtIn: { id: string; name: string; monster: Monster }[],
  own: Record<string, Monster>,
): MonstersView<Monster> => ({
  builtIn: Object.fromEntries(notReplaced(builtIn, own).map(({ id, monster }) => [id, monster])),
  own,
});

/** The built-in monsters with a table's own: the same list for as long as those do not change. */
export const withOwnMonsters = <Monster extends Authored, Sheet>(
  builtIn: Blueprint<Sheet>[],
  blueprintOf: (id: string, monster: Monster) => Blueprint<Sheet>,
): ((own: Record<string, Monster>) => Blueprint<Sheet>[]) =>
  cached((own: Record<string, Monster>) => [
    ...notReplaced(builtIn, own),
    ...Object.entries(own).map(([id, monster]) => ({
      ...blueprintOf(id, monster),
      ...(monster.alias !== undefined && { alias: monster.alias }),
    })),
  ]);
