import type { Hero } from '../creatures/sheet.ts';
import { particularsOf } from './particulars.ts';

/** An Alchemist's Torch only glows. */
export const hasBurningTorch = (hero: Hero): boolean =>
  particularsOf(hero).some(({ item, litAt }) => item === 'torch' && litAt !== undefined);
