import type { OwnPower, OwnSpell } from './own.ts';

const FIRST = { fromRank: 1, most: 1 };

/** For the GM to start from. */
export const OWN_EXAMPLES: { spells: Omit<OwnSpell, 'id'>[]; powers: Omit<OwnPower, 'id'>[] } = {
  spells: [
    {
      ...FIRST,
      name: 'Frost Ray',
      art: 'ice-spell-cast',
      text: 'A thin white beam that numbs what it touches.',
      target: 'foe',
      attack: { class: 'missile', damage: '1d6', scale: 'plus-mind', of: 'cold' },
      does: [{ kind: 'modifier', on: 'attack', amount: -2, rounds: 2 }],
    },
    {
      name: 'Fireball',
      art: 'fireball',
      text: 'A spark opens into a roaring globe.',
      fromRank: 3,
      target: 'foe',
      most: 6,
      area: { shape: 'circle', size: 2 },
      does: [
        {
          kind: 'damage',
          amount: '1d4',
          scale: 'per-rank',
          of: 'fire',
          save: { score: 'dexterity', tn: 8, halves: true },
        },
      ],
    },
    {
      ...FIRST,
      name: 'Tangle',
      art: 'spider-web',
      text: 'Roots burst from the floor and take hold.',
      target: 'foe',
      most: 2,
      does: [
        {
          kind: 'condition',
          name: 'Tangled',
          rounds: 2,
          losesTurns: true,
          save: { score: 'strength', tn: 8 },
        },
      ],
    },
    {
      ...FIRST,
      name: 'Mending Light',
      art: 'beams-aura',
      text: 'Warmth spreads through your company.',
      fromRank: 2,
      target: 'friend',
      most: 3,
      does: [{ kind: 'heal', amount: '1d2', scale: 'plus-rank', fallen: true }],
    },
    { ...FIRST, name: '', art: 'magic-swirl', text: '', target: 'foe', does: [] },
  ],
  powers: [
    {
      name: 'Venom',
      art: 'poison-bottle',
      when: 'hits',
      to: 'other',
      uses: 3,
      does: [
        {
          kind: 'condition',
          name: 'Poisoned',
          rounds: 3,
          save: { score: 'strength', tn: 7 },
          eachRound: [{ kind: 'damage', amount: '1d2', of: 'poison' }],
        },
      ],
    },
    {
      name: 'Volley',
      art: 'striking-arrows',
      when: 'turn',
      to: 'other',
      class: 'missile',
      most: 4,
      uses: 1,
      does: [{ kind: 'damage', amount: '1d6', save: { score: 'dexterity', tn: 8 } }],
    },
    {
      name: 'Wary',
      art: 'semi-closed-eye',
      when: 'always',
      to: 'self',
      does: [{ kind: 'modifier', on: 'defence', amount: 1 }],
    },
    { name: '', when: 'turn', to: 'other', does: [] },
  ],
};
