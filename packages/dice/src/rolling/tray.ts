import type { Dice } from '../dice.ts';

export interface RolledDie {
  sides: number;
  /** As the source gave it, from 1: before `min` or `max`, and 1 to 3 on a Fate die. */
  face: number;
  /** False once it has been rerolled or dropped. */
  kept: boolean;
  fate?: true;
}

/** Where the dice of one roll land. */
export interface Tray {
  readonly source: Dice;
  readonly dice: RolledDie[];
  /** Room for rerolls and explosions, with every die that the formula asks for set aside. */
  spare: number;
}

export function throwDie(tray: Tray, sides: number, fate: boolean): RolledDie {
  const die: RolledDie = { sides, face: tray.source(sides), kept: true };
  if (fate) die.fate = true;
  tray.dice.push(die);
  return die;
}

export function claimSpareDie(tray: Tray): boolean {
  if (tray.spare <= 0) return false;
  tray.spare--;
  return true;
}
