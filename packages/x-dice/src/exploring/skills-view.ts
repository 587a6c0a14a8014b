import type { Sheet } from '../creatures/sheet.ts';
import type { World } from '../world.ts';

export type SkillsView = null;

export const skillsView = (_sheet: Sheet, _world: World): SkillsView => null;
