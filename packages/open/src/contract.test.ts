import { ruleSetContract } from '@dodeca/engine/testing';
import { open } from './index.ts';

const ask = (creatures: string[]) => ({
  type: 'ask-for-roll',
  creatures,
  name: 'Grit',
  formula: '1d20 + @hp.max',
});

ruleSetContract({
  rules: open,
  monster: 'monster',
  seeds: [1, 2, 3],
  hurt: (creature, amount) => ({ type: 'damage', creatures: [creature], amount }),
  heal: (creature, amount) => ({ type: 'heal', creatures: [creature], amount }),
  ask,
  bless: (creature) => ({ type: 'set-pool', creature, field: 'hp', most: 12 }),
  ruleMoves: (creature, roll) =>
    [
      { type: 'damage', creatures: [creature], amount: roll(8) },
      { type: 'heal', creatures: [creature], amount: roll(8) },
      { type: 'add-condition', creatures: [creature], name: 'Dazed', rounds: roll(2) },
      { type: 'roll', creature, formula: '2d6 + @hp' },
      { type: 'roll-initiative', creatures: [creature] },
      ask([creature]),
    ][roll(6) - 1],
});
