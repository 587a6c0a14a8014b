import type { Entry } from './entry.ts';

export const BEASTS: Entry[] = [
  {
    id: 'rat',
    name: 'Rat',
    art: 'rat',
    summary: 'Bold in the dark, and never alone.',
    types: ['animal'],
    size: 'small',
    challengeRank: 0,
    scores: { strength: 1, dexterity: 2, mind: 1, spirit: 1 },
    hp: 3,
    armor: 0,
    attacks: [{ name: 'Bite', damage: '1d3', class: 'melee/close', art: 'fangs' }],
  },
  {
    id: 'cellar-spider',
    name: 'Cellar Spider',
    art: 'long-legged-spider',
    summary: 'Drops from the vault on legs as long as spears.',
    types: ['animal'],
    size: 'medium',
    challengeRank: 2,
    scores: { strength: 2, dexterity: 3, mind: 1, spirit: 1 },
    hp: 10,
    armor: 0,
    attacks: [
      { name: 'Stabbing Leg', damage: '1d6', class: 'melee/reach', art: 'claw-slashes' },
      { name: 'Fangs', damage: '1d8', class: 'melee/close', art: 'fangs' },
    ],
  },
];
