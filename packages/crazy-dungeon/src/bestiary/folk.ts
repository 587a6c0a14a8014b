import type { Entry } from './entry.ts';

export const FOLK: Entry[] = [
  {
    id: 'goblin',
    name: 'Goblin',
    art: 'goblin',
    summary: 'Fights for whoever fed it last.',
    types: [],
    size: 'medium',
    challengeRank: 1,
    scores: { strength: 2, dexterity: 2, mind: 2, spirit: 1 },
    hp: 6,
    armor: 0,
    attacks: [
      { name: 'Cleaver', damage: '1d6', class: 'melee/close', art: 'meat-cleaver' },
      { name: 'Sling', damage: '1d4', class: 'missile/close', art: 'sling' },
    ],
  },
  {
    id: 'acolyte',
    name: 'Acolyte',
    art: 'cowled',
    summary: 'Tends the candles, and would like to be a skeleton one day.',
    types: [],
    size: 'medium',
    challengeRank: 1,
    scores: { strength: 1, dexterity: 2, mind: 2, spirit: 3 },
    hp: 8,
    armor: 0,
    attacks: [
      { name: 'Censer', damage: '1d6', class: 'melee', art: 'flail' },
      { name: 'Hot Wax', damage: '1d3', class: 'missile/close', art: 'candle-light' },
    ],
  },
  {
    id: 'toll-troll',
    name: 'Toll Troll',
    art: 'troll',
    summary: 'Lost its bridge, and now charges for the corridor.',
    types: ['monstrosity'],
    size: 'large',
    challengeRank: 4,
    scores: { strength: 4, dexterity: 1, mind: 1, spirit: 1 },
    hp: 30,
    armor: 1,
    attacks: [
      { name: 'Gatepost', damage: '2d6', class: 'melee/reach', art: 'wood-club' },
      { name: 'Flagstone', damage: '1d10', class: 'missile/reach', art: 'stone-pile' },
    ],
  },
];
