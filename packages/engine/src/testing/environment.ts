import { type Dice, seededDice } from '@dodeca/dice';
import type { Environment } from '../kernel/environment.ts';

/** Dice that show the scripted faces. Past them they roll from a seed, or fail without one. */
export class ScriptedDice {
  faces: number[] = [];
  readonly #fallback: Dice | null;

  constructor(seed?: number) {
    this.#fallback = seed === undefined ? null : seededDice(seed);
  }

  readonly roll: Dice = (sides) => {
    const face = this.faces.shift() ?? this.#fallback?.(sides);
    if (face === undefined) throw new Error(`A d${sides} was rolled with no face scripted.`);
    if (face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face;
  };
}

/** Ids that depend on `tag` alone, so that twin games can give one command the same ones. */
export function taggedEnvironment(tag: string, dice: Dice, now = 0): Environment {
  let count = 0;
  return {
    dice,
    id: () => `${tag}n${count++}`,
    secret: () => `secret${tag}n${count++}`,
    now: () => now,
  };
}
