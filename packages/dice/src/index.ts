export type { Dice } from './dice';
export { seededDice } from './seeded';
