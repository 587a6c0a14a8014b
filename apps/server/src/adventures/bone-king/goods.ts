// What can be bought and found.
import type { Adventure } from '../adventure.ts';
import { HOB, MARL } from './village.ts';

export const ITEMS: Adventure['items'] = [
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
  {
    name: 'Chandler’s Mace',
    art: 'flanged-mace',
    words: 'Has a wick in it',
    price: 45,
    load: 1,
    heals: null,
    weapon: {
      damage: '2d4',
      class: 'melee/close',
      onHit: [{ kind: 'damage', amount: '1', of: 'fire' }],
    },
  },
  {
    name: 'Flask of Lamp Oil',
    art: 'round-bottom-flask',
    words: 'Light the rag first',
    price: 10,
    load: 0.5,
    heals: null,
    charges: 1,
    abilities: [
      {
        name: 'Burning Oil',
        when: 'turn',
        to: 'other',
        class: 'missile',
        does: [
          {
            kind: 'damage',
            amount: '2d4',
            of: 'fire',
            save: { score: 'dexterity', tn: 8, halves: true },
          },
        ],
      },
    ],
  },
  {
    name: 'Chain of Office',
    art: 'gem-chain',
    words: 'Whoever holds it is responsible',
    price: 5,
    load: 1,
    heals: null,
    cursed: true,
    abilities: [
      {
        name: 'Weight of Office',
        when: 'always',
        to: 'self',
        does: [{ kind: 'modifier', on: 'defence', amount: -1 }],
      },
    ],
    face: { name: 'Gold chain', art: 'gem-chain', words: 'Heavier than it looks', price: 90 },
  },
  { name: 'Brass Key', art: 'key', words: 'Labelled “Spare”', price: 0, load: 0, heals: null },
  {
    name: 'The Bell’s Tongue',
    art: 'ringing-bell',
    words: 'Has an ink ring on it',
    price: 0,
    load: 1,
    heals: null,
  },
];

export const SHOPS: Adventure['shops'] = [
  {
    name: 'Marl’s Stores',
    keeper: MARL,
    stock: 'everything',
    wares: { 'Nettle Tonic': 4, 'Flask of Lamp Oil': 2 },
  },
  {
    name: 'Hob’s Forge',
    keeper: HOB,
    stock: ['dagger', 'hammer', 'iron-spike', 'shovel', 'chain-mail', 'scale-mail', 'half-plate'],
    wares: {
      'Chandler’s Mace': 1,
      axe: { price: 19, left: 2 },
      mace: { price: 10, left: 2 },
      sword: { price: 11, left: 1 },
    },
  },
];

export const PILES: Adventure['piles'] = [
  { name: 'The collection', gold: 48, goods: {} },
  { name: 'The toll box', gold: 30, goods: { 'Flask of Lamp Oil': 1 } },
  { name: 'The cistern', gold: 12, goods: { 'Iron Key': 1 } },
  { name: 'The guards’ pay', gold: 24, goods: { arrow: 5, 'holy-water': 1, 'Nettle Tonic': 1 } },
  {
    name: 'The Queen’s casket',
    gold: 40,
    goods: { 'Queen Maud’s Pendant': 1, 'Nettle Tonic': 2 },
  },
  { name: 'The royal treasury', gold: 160, goods: { 'Osric’s Crown': 1 } },
  {
    name: 'Lost property',
    gold: 18,
    goods: { 'Brass Key': 1, 'Chain of Office': 1, 'Nettle Tonic': 2 },
    trap: {
      name: 'Needle',
      who: 'hero',
      repeats: false,
      does: [{ kind: 'damage', amount: '1d4', of: 'poison', save: { score: 'strength', tn: 7 } }],
    },
  },
  { name: 'The Chancellor’s desk', gold: 312, goods: { 'The Bell’s Tongue': 1 } },
];
