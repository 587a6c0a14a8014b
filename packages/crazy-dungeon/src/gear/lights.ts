import type { Hero } from '../creatures/sheet.ts';

export const hasBurningTorch = (_hero: Hero): boolean => false;
