import type { Situation } from '@dodeca/engine';
import type { Sheet } from '../creatures/sheet.ts';
import type { World } from '../world.ts';

export type Scene = Situation<Sheet, World>;
