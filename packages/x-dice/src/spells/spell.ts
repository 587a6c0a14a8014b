export type Tradition = 'wizard' | 'cleric';

export interface Spell {
  id: string;
  name: string;
  art: string;
  level: number;
  text: string;
}

export type SpellLists = Record<Tradition, Spell[]>;
