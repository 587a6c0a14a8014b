// What a browser may use. At run time it does not reach the engine.
import type { MonsterCommand } from '@dodeca/adventuring/public';
import type { LayoutCommand } from './layouts/feature.ts';
import type { ImportCommand } from './monsters/feature.ts';
import type { RollCommand } from './rolls/feature.ts';
import type { InitiativeCommand } from './rolls/initiative.ts';
import type { RequestCommand } from './rolls/requests.ts';
import type { ConditionCommand } from './sheets/conditions.ts';
import type { SheetCommand } from './sheets/feature.ts';
import type { HarmCommand } from './sheets/harm.ts';
import type { HeroCommand } from './sheets/heroes.ts';
import type { Monster } from './world.ts';

export * from './formulas/edge.ts';
export * from './formulas/filler.ts';
export * from './formulas/references.ts';
export * from './layouts/checking.ts';
export * from './layouts/editing.ts';
export * from './layouts/layout.ts';
export * from './layouts/schemas.ts';
export * from './layouts/starters.ts';
export * from './limits.ts';
export { wordsOf } from './monsters/files/cells.ts';
export * from './monsters/files/exporting.ts';
export { type Grid, gridOf, writtenIn } from './monsters/files/grid.ts';
export * from './monsters/files/importing.ts';
export * from './monsters/files/matching.ts';
export * from './monsters/looks.ts';
export * from './monsters/schemas.ts';
export type { RollTerms } from './rolls/requests.ts';
export type { TrapEffect } from './rolls/traps.ts';
export { type FieldChange, withChange } from './sheets/changes.ts';
export * from './sheets/sheet.ts';
export * from './sheets/view.ts';
export type { Monster, World } from './world.ts';

export type OpenCommand =
  | LayoutCommand
  | SheetCommand
  | HeroCommand
  | HarmCommand
  | ConditionCommand
  | RollCommand
  | RequestCommand
  | InitiativeCommand
  | ImportCommand
  | MonsterCommand<Monster>;
