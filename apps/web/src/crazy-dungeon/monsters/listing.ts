import {
  type MonstersView,
  type MonsterType,
  type OwnMonster,
  titled,
} from '@dodeca/crazy-dungeon/public';

export interface Listed {
  id: string;
  /** The table's own, and not a built-in one. */
  own: boolean;
  monster: OwnMonster;
}

export interface Filter {
  search: string;
  type: MonsterType | 'any' | 'none' | 'own';
  rank: number | 'any';
}

export const NO_FILTER: Filter = { search: '', type: 'any', rank: 'any' };

const collator = new Intl.Collator('en', { numeric: true });

const entriesOf = (monsters: MonstersView['own'], own: boolean): Listed[] =>
  Object.entries(monsters)
    .map(([id, monster]) => ({ id, own, monster }))
    .sort(
      ({ monster: a }, { monster: b }) =>
        a.challengeRank - b.challengeRank || collator.compare(a.name, b.name),
    );

/** The table's own first, then the weakest first. */
export const listOfMonsters = (view: MonstersView | null): Listed[] =>
  view ? [...entriesOf(view.own, true), ...entriesOf(view.builtIn, false)] : [];

/** "Small Animal" */
export const kindOf = ({ size, types }: OwnMonster): string =>
  `${titled(size)} ${titled(types.join(', '))}`.trim();

const unaccented = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function isOfType({ own, monster: { types } }: Listed, type: Filter['type']): boolean {
  if (type === 'own') return own;
  return type === 'none' ? types.length === 0 : type === 'any' || types.includes(type);
}

export function matching(all: Listed[], { search, type, rank }: Filter): Listed[] {
  const sought = unaccented(search).split(/\s+/);
  return all.filter((listed) => {
    const { name, alias = '', attacks, challengeRank } = listed.monster;
    const words = [name, alias, kindOf(listed.monster), ...attacks.map((attack) => attack.name)];
    const text = unaccented(words.join(' '));
    return (
      isOfType(listed, type) &&
      (rank === 'any' || rank === challengeRank) &&
      sought.every((word) => text.includes(word))
    );
  });
}
