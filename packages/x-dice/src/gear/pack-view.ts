import type { EffectView } from '@dodeca/protocol';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import type { World } from '../world.ts';

export type PackView = null;

export const packView = (_hero: Hero, _world: World, _gm: boolean): PackView => null;

export const lightViews = (_sheet: Sheet, _clock: number): EffectView[] => [];
