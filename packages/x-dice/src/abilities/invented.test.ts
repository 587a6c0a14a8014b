import { inventor } from '@dodeca/adventuring/testing';
import { seededDice } from '@dodeca/dice';
import { promises } from '@dodeca/engine/testing';
import { BESTIARY } from '../bestiary/bestiary.ts';
import { xDice } from '../index.ts';
import { ABILITY_TERMS } from './terms.ts';

const invent = inventor(ABILITY_TERMS, 'goblin', seededDice(1));
const invented = BESTIARY.slice(0, 20).map(({ sheet, ...rest }) => ({
  ...rest,
  sheet: { ...sheet, ...invent.traits(), abilities: invent.abilities() },
}));

promises({
  rules: { ...xDice, bestiary: () => invented },
  seeds: [2],
  ruleMoves: (creature, roll) => ({ type: 'hurt', creature, amount: roll(12) }),
});
