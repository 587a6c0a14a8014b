import type { Authored, MonstersView } from '@dodeca/adventuring/public';
import type { Codex } from './codex.ts';

export interface Listed<Monster> {
  id: string;
  /** The table's own, and not a built-in one. */
  own: boolean;
  monster: Monster;
}

export interface Filter {
  search: string;
  /** A type comes after a colon, since a GM may have called one "any". */
  type: `:${string}` | 'any' | 'none' | 'own';
  rank: number | 'any';
}

export const NO_FILTER: Filter = { search: '', type: 'any', rank: 'any' };

const collator = new Intl.Collator('en', { numeric: true });

/** The table's own first, then the weakest first. */
export function listOfMonsters<Monster extends Authored>(
  { rank }: Codex<Monster>,
  view: MonstersView<Monster> | null,
): Listed<Monster>[] {
  const entriesOf = (monsters: Record<string, Monster>, own: boolean): Listed<Monster>[] =>
    Object.entries(monsters)
      .map(([id, monster]) => ({ id, own, monster }))
      .sort(
        ({ monster: a }, { monster: b }) =>
          rank.of(a) - rank.of(b) || collator.compare(a.name, b.name),
      );
  return view ? [...entriesOf(view.own, true), ...entriesOf(view.builtIn, false)] : [];
}

const unaccented = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function isOfType(own: boolean, types: string[], type: Filter['type']): boolean {
  if (type === 'own') return own;
  return type === 'none' ? types.length === 0 : type === 'any' || types.includes(type.slice(1));
}

export function matching<Monster extends Authored>(
  codex: Codex<Monster>,
  all: Listed<Monster>[],
  { search, type, rank }: Filter,
): Listed<Monster>[] {
  const sought = unaccented(search).split(/\s+/);
  return all.filter(({ own, monster }) => {
    const deeds = [...codex.attacksOf(monster), ...(monster.abilities ?? [])].map(
      ({ name }) => name,
    );
    const text = unaccented(
      [monster.name, monster.alias, codex.kindOf(monster), ...deeds].join(' '),
    );
    return (
      isOfType(own, codex.typesOf(monster), type) &&
      (rank === 'any' || rank === codex.rank.of(monster)) &&
      sought.every((word) => text.includes(word))
    );
  });
}
