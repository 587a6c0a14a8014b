import type { AttackClass } from '../combat/phases.ts';
import type { Choice } from './choices.ts';

/** One thing to choose in the builder. */
export interface Tile {
  name: string;
  art: string;
  text: string;
  /** The phase that it strikes in. */
  mark?: string;
  /** How much of it the hero has. */
  figure?: string;
  foot?: string;
  aside?: string;
  /** Why it would be of no use, though it can be had. */
  caution?: string;
  chosen: boolean;
  choice: Choice;
  /** Gives one back. */
  less?: Choice;
}

export interface Shelf {
  name: string;
  /** How much its tiles have to say. */
  size: 'small' | 'medium' | 'large';
  tiles: Tile[];
}

/** "Melee/Close" */
export const className = (attackClass: AttackClass): string =>
  attackClass.replace(/\b\w/g, (letter) => letter.toUpperCase());
