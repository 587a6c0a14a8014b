import { poison } from '@dodeca/adventuring';
import type { Blueprint } from '@dodeca/engine';
import type { Monster } from '../creatures/sheet.ts';
import { blueprintOf, type Entry } from './entry.ts';

/** Of about equal worth in a fight, each in a way of its own. */
export const SUMMONED_ANIMALS: Entry[] = [
  {
    id: 'wolf',
    name: 'Wolf',
    art: 'wolf-head',
    summary: 'Has friends, and they are behind you.',
    types: ['animal'],
    size: 'medium',
    challengeRank: 1,
    scores: { strength: 2, dexterity: 2, mind: 1, spirit: 1 },
    hp: 7,
    armor: 0,
    attacks: [{ name: 'Bite', damage: '1d6', class: 'melee', art: 'fangs' }],
  },
  {
    id: 'boar',
    name: 'Boar',
    art: 'boar',
    summary: 'Has one idea, and it is straight ahead.',
    types: ['animal'],
    size: 'medium',
    challengeRank: 1,
    scores: { strength: 2, dexterity: 1, mind: 1, spirit: 1 },
    hp: 8,
    armor: 0,
    attacks: [{ name: 'Tusks', damage: '1d6', class: 'melee/close', art: 'boar-tusks' }],
  },
  {
    id: 'hawk',
    name: 'Hawk',
    art: 'eagle-head',
    summary: 'Is there, and then is somewhere else with part of your ear.',
    types: ['animal'],
    size: 'small',
    challengeRank: 1,
    scores: { strength: 1, dexterity: 4, mind: 1, spirit: 1 },
    hp: 5,
    armor: 0,
    attacks: [{ name: 'Dive', damage: '1d4', class: 'missile/close', art: 'bird-claw' }],
  },
  {
    id: 'badger',
    name: 'Badger',
    art: 'badger',
    summary: 'Was asleep, and holds you responsible.',
    types: ['animal'],
    size: 'small',
    challengeRank: 1,
    scores: { strength: 2, dexterity: 2, mind: 1, spirit: 2 },
    hp: 6,
    armor: 1,
    attacks: [{ name: 'Claws', damage: '1d4+1', class: 'melee/close', art: 'claw-slashes' }],
  },
  {
    id: 'viper',
    name: 'Viper',
    art: 'snake',
    summary: 'Looks like a length of rope until somebody needs one.',
    types: ['animal'],
    size: 'small',
    challengeRank: 1,
    scores: { strength: 2, dexterity: 3, mind: 1, spirit: 1 },
    hp: 3,
    armor: 0,
    attacks: [
      {
        name: 'Strike',
        damage: '2d3',
        onHit: [poison('1', 2, { score: 'strength', tn: 6 })],
        class: 'melee/reach',
        art: 'snake-bite',
      },
    ],
  },
];

/** The animal summoning list. The spell makes each an Outsider as well. */
export const SUMMONS: Blueprint<Monster>[] = SUMMONED_ANIMALS.map(blueprintOf);
