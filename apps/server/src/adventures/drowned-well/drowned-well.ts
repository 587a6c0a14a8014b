import type { Adventure } from '../adventure.ts';
import { WELL } from './well.ts';

export const DROWNED_WELL: Adventure = {
  id: 'drowned-well',
  rules: 'x-dice',
  name: 'The Drowned Well',
  span: '1–5 players, about an hour',
  chapters: [WELL],
  pages: [
    {
      title: 'The wet ledger',
      text: [
        '| Wish | Paid | Granted |\n| --- | --- | --- |\n| Rain for the barley | 1 penny | No |\n| That Tom would notice me | 2 pence | No |\n| A pony | A button | No |\n| That somebody would come | *The Warden’s own ring* | |',
        'The last line is in a different hand, and has been gone over many times.',
      ].join('\n\n'),
    },
  ],
  monsters: [
    {
      name: 'Well Warden',
      hd: 9,
      ac: 16,
      damage: '3d6+2',
      hp: 70,
      tags: ['undead'],
      attack: 'Bucket and chain',
      picture: 'spectre',
      flavour: 'Went down to fetch the bucket, eighty years ago.',
    },
  ],
  items: [
    {
      name: 'Wishing Blade',
      art: 'relic-blade',
      words: 'Forged from a century of pennies',
      price: 400,
      load: 0,
      heals: null,
      power: { kind: 'weapon', weapon: 'sword', bonus: 1 },
    },
  ],
  shops: [{ name: 'The pedlar’s cart', stock: 'everything' }],
  piles: [
    { name: 'The goblins’ takings', gold: 140, goods: { 'healing-potion': 2 } },
    { name: 'A century of wishes', gold: 900, goods: { 'Wishing Blade': 1 } },
  ],
};
