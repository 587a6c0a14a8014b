import { attackViews } from '../combat/attacks-view.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { heroTitle } from '../creatures/traits.ts';
import { skillsView } from '../exploring/skills-view.ts';
import { packView } from '../gear/pack-view.ts';
import { magicView } from '../magic/magic-view.ts';
import type { World } from '../world.ts';
import type { SheetView } from './view.ts';

export const sheetView = (sheet: Sheet, world: World, gm: boolean): SheetView => ({
  title: sheet.kind === 'hero' ? heroTitle(sheet) : `${sheet.hd} HD`,
  attacks: attackViews(sheet, world),
  skills: skillsView(sheet, world),
  pack: sheet.kind === 'hero' ? packView(sheet, world, gm) : null,
  magic: sheet.kind === 'hero' ? magicView(sheet, world) : null,
});
