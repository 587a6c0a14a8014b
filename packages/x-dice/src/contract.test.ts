import { ruleSetContract } from '@dodeca/engine/testing';
import { xDice } from './index.ts';

ruleSetContract({
  rules: xDice,
  monster: 'ogre',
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
  ask: (creatures) => ({ type: 'ask-for-roll', creatures, check: { save: 'wisdom' } }),
  ruleMoves: (creature, roll) =>
    [
      { type: 'hurt', creature, amount: roll(8) },
      { type: 'heal', creature, amount: roll(8) },
      { type: 'set-number', creature, number: 'ac', value: 8 + roll(8) },
      { type: 'set-condition', creature, condition: 'held', span: { count: 1, unit: 'rounds' } },
      { type: 'put-item', place: { creature }, item: 'torch', count: 1 },
    ][roll(5) - 1],
});
