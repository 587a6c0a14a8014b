import { ruleSetContract } from '@dodeca/engine/testing';
import { xDice } from './index.ts';

const hurt = (creature: string, amount: number) => ({ type: 'hurt', creature, amount });

ruleSetContract({
  rules: xDice,
  monster: 'orc',
  hurt,
  ruleMoves: (creature, roll) => hurt(creature, roll(6)),
});
