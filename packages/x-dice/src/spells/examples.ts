import type { Spell } from './spell.ts';

/** For the GM to start from. */
export const SPELL_EXAMPLES: Omit<Spell, 'id'>[] = [
  {
    name: 'Frost Ray',
    art: 'ice-spell-cast',
    level: 1,
    text: 'A thin white beam that numbs what it touches.',
    target: 'foe',
    most: 1,
    does: [
      { kind: 'damage', amount: '1d4', scale: 'md', of: 'cold' },
      { kind: 'modifier', on: 'attack', amount: -2, rounds: 2, save: { score: 'constitution' } },
    ],
  },
  {
    name: 'Clinging Acid',
    art: 'acid-blob',
    level: 2,
    text: 'It sticks, and goes on eating.',
    target: 'foe',
    most: 2,
    does: [
      {
        kind: 'condition',
        name: 'Corroding',
        rounds: 3,
        save: { score: 'dexterity' },
        eachRound: [{ kind: 'damage', amount: '1d4', scale: 'half-md', of: 'acid' }],
      },
    ],
  },
  {
    name: 'Ward Against Fire',
    art: 'magic-shield',
    level: 2,
    text: 'Flames bend aside from your friends.',
    target: 'friend',
    most: 4,
    does: [{ kind: 'resist', of: 'fire', times: 0.5, rounds: 60 }],
  },
  { name: '', art: 'magic-swirl', level: 1, text: '', target: 'foe', most: 1, does: [] },
];
