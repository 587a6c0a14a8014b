import type { Sheet } from '../creatures/sheet.ts';
import type { Options } from '../settings/options.ts';

export type SkillsView = Record<string, never>;

export const skillsView = (_sheet: Sheet, _options: Options): SkillsView => ({});
