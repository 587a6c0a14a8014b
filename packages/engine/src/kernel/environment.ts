import type { Dice } from '@dodeca/dice';
import type { Texts } from './page.ts';

/** All that is not pure comes in through here. */
export interface Environment {
  dice: Dice;
  /** Random and never the same twice. */
  id(): string;
  /** Long enough that it cannot be guessed. */
  secret(): string;
  now(): number;
  /** Without it, a command can read only the texts that it has written itself. */
  texts?: Texts;
}
