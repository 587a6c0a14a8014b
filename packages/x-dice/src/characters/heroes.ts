import type { Blueprint } from '@dodeca/engine';
import type { Hero } from '../creatures/sheet.ts';

export const HEROES: Blueprint<Hero>[] = [];
