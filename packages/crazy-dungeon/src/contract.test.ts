import { ruleSetContract } from '@dodeca/engine/testing';
import { crazyDungeon } from './index.ts';

ruleSetContract({
  rules: crazyDungeon,
  monster: 'goblin',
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
  ask: (creatures) => ({ type: 'ask-for-roll', creatures, check: { score: 'mind' } }),
  ruleMoves: (creature, roll) =>
    [
      { type: 'hurt', creature, amount: roll(8) },
      { type: 'heal', creature, amount: roll(8) },
      { type: 'set-number', creature, number: 'dexterity', value: roll(5) - 1 },
      { type: 'set-stack', place: { creature }, stack: 'arrow', count: roll(3) - 1 },
      { type: 'put-item', place: { creature }, item: 'torch', count: 1 },
    ][roll(5) - 1],
});
