import type { Hero } from '../creatures/sheet.ts';
import type { World } from '../world.ts';

export type MagicView = null;

export const magicView = (_hero: Hero, _world: World): MagicView => null;
