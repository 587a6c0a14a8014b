import { brawl } from './brawl.ts';
import type { Subject } from './contract/subject.ts';

export const BRAWLING: Subject = {
  rules: brawl,
  monster: 'rat',
  seeds: [1, 2, 3],
  hurt: (creature, amount) => ({ type: 'hurt', creature, amount }),
  heal: (creature, amount) => ({ type: 'heal', creature, amount }),
  bless: (creature) => ({
    type: 'add-modifier',
    creature,
    name: 'Blessed',
    amount: 2,
    on: 'rolls',
    lasts: 'removed',
  }),
  ask: (creatures) => ({ type: 'ask', creatures }),
  ruleMoves: (creature, roll) => ({ type: 'hurt', creature, amount: roll(9) - 4 }),
};
