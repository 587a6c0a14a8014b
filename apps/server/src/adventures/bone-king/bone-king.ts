import type { Adventure } from '../adventure.ts';
import { CRYPT } from './crypt.ts';
import { EXCHEQUER } from './exchequer.ts';
import { ITEMS, PILES, SHOPS } from './goods.ts';
import { MONSTERS } from './monsters.ts';
import { PAGES } from './pages.ts';
import { AT_THE_HILL, AT_THE_VILLAGE, BRIDGE, CLEARING, ROAD } from './road.ts';
import { VILLAGE } from './village.ts';

export const BONE_KING: Adventure = {
  id: 'bone-king',
  rules: 'crazy-dungeon',
  name: 'The Crypt of the Bone King',
  span: '1–5 players, three evenings or one',
  chapters: [VILLAGE, ROAD, CLEARING, BRIDGE, CRYPT, EXCHEQUER],
  exits: [
    {
      kind: 'doorway',
      ends: [
        { scene: VILLAGE, at: [29, 10], name: 'The way east' },
        { scene: ROAD, at: AT_THE_VILLAGE, name: 'The way home' },
      ],
    },
    {
      kind: 'stairs',
      ends: [
        { scene: ROAD, at: AT_THE_HILL, name: 'The door in the hill', way: 'ask' },
        { scene: CRYPT, at: [0, 14], name: 'The way out' },
      ],
    },
    {
      kind: 'stairs',
      ends: [
        { scene: CRYPT, at: [53, 25], name: 'Staff stairs', way: 'ask' },
        { scene: EXCHEQUER, at: [1, 12], name: 'The way up' },
      ],
    },
  ],
  pages: PAGES,
  monsters: MONSTERS,
  items: ITEMS,
  shops: SHOPS,
  piles: PILES,
};
