import type * as shared from '@dodeca/adventuring/public';
import type { AttackClass } from '../combat/phases.ts';
import type { Choice } from './choices.ts';

export type Tile = shared.Tile<Choice>;
export type Shelf = shared.Shelf<Choice>;

/** "Melee/Close" */
export const className = (attackClass: AttackClass): string =>
  attackClass.replace(/\b\w/g, (letter) => letter.toUpperCase());
