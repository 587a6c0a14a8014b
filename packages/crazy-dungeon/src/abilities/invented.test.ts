import { inventor } from '@dodeca/adventuring/testing';
import { seededDice } from '@dodeca/dice';
import { promises } from '@dodeca/engine/testing';
import { BESTIARY } from '../bestiary/bestiary.ts';
import { crazyDungeon } from '../index.ts';
import { ABILITY_TERMS } from './terms.ts';

const invent = inventor(ABILITY_TERMS, 'goblin', seededDice(1));
const invented = BESTIARY.slice(0, 20).map(({ sheet, ...rest }) => ({
  ...rest,
  sheet: {
    ...sheet,
    attacks: sheet.attacks.map((attack) => ({ ...attack, ...invent.traits() })),
    abilities: invent.abilities(),
  },
}));

promises({
  rules: { ...crazyDungeon, bestiary: () => invented },
  seeds: [2],
  ruleMoves: (creature, roll) => ({ type: 'hurt', creature, amount: roll(12) }),
});
