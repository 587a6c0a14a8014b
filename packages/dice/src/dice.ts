/** A source of faces: given a number of sides, a whole number from 1 to that number. */
export type Dice = (sides: number) => number;
