import type { Dice } from '@dodeca/dice';
import { atOnce, type Gradual } from './gradual.ts';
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
  /** It may throw, to do the work while other tables play and then have the command decided again. */
  ahead?<Result>(name: string, work: Gradual<Result>): Result;
}

/** For long work that refuses nothing and fetches no text. `name` tells it from the command's other work. */
export const workedOut = <Result>(env: Environment, name: string, work: Gradual<Result>): Result =>
  env.ahead ? env.ahead(name, work) : atOnce(work);
