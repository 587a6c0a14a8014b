import type { Adventure } from '../adventure.ts';
import { CRYPT } from './crypt.ts';
import { VILLAGE } from './village.ts';

export const BONE_KING: Adventure = {
  id: 'bone-king',
  rules: 'crazy-dungeon',
  name: 'The Crypt of the Bone King',
  span: '1–5 players, one evening',
  chapters: [VILLAGE, CRYPT],
  pages: [
    {
      title: 'The King’s demand',
      text: [
        '**To Our loyal village of Tallow End.**',
        'It has come to Our notice that no tax has been paid for **three hundred and twelve years**. We are patient, but We are not made of patience.',
        'We have taken your bell on account. We shall send for the rest at the next new moon: the roofs first, then the sheep, then whoever is left.',
        '*Osric the Ninth, still King*',
      ].join('\n\n'),
    },
    {
      title: 'The Queen’s letter',
      text: [
        'Osric,',
        'You died on Tuesday. I have told you twice, and you said that you were busy.',
        'I am going to lie down now. When you have finished, take off that crown and come and do the same. I have kept your side free.',
        '*Maud*',
      ].join('\n\n'),
    },
  ],
  monsters: [
    {
      name: 'King Osric',
      types: ['undead'],
      size: 'medium',
      challengeRank: 5,
      scores: { strength: 5, dexterity: 2, mind: 2, spirit: 3 },
      hp: 40,
      armor: 2,
      attacks: [{ name: 'Sceptre', damage: '2d6+2', class: 'melee' }],
      picture: 'crowned-skull',
      flavour: 'The Bone King. Means to balance the books.',
    },
  ],
  items: [
    {
      name: 'Nettle Tonic',
      art: 'health-potion',
      words: 'Tastes like being told off',
      price: 8,
      load: 0,
      heals: '2d4+2',
    },
    {
      name: 'Iron Key',
      art: 'skeleton-key',
      words: 'Stamped with a crown',
      price: 0,
      load: 0,
      heals: null,
    },
    {
      name: 'Queen Maud’s Pendant',
      art: 'gem-pendant',
      words: 'A garnet, still warm',
      price: 60,
      load: 0,
      heals: null,
    },
    {
      name: 'Osric’s Crown',
      art: 'crown',
      words: 'Worn thin on the inside',
      price: 120,
      load: 0,
      heals: null,
    },
  ],
  shops: [{ name: 'Marl’s Stores', stock: 'everything', wares: { 'Nettle Tonic': 4 } }],
  piles: [
    { name: 'The cistern', gold: 12, goods: { 'Iron Key': 1 } },
    { name: 'The guards’ pay', gold: 24, goods: { arrow: 5, 'holy-water': 1, 'Nettle Tonic': 1 } },
    {
      name: 'The Queen’s casket',
      gold: 40,
      goods: { 'Queen Maud’s Pendant': 1, 'Nettle Tonic': 2 },
    },
    { name: 'The royal treasury', gold: 160, goods: { 'Osric’s Crown': 1 } },
  ],
};
