// What the rules ask about heroes and monsters alike.
import { RACES, type Size } from './races.ts';
import type { RoleId } from './roles.ts';
import type { MonsterType, Sheet } from './sheet.ts';

export const sizeOf = (sheet: Sheet): Size =>
  sheet.kind === 'hero' ? RACES[sheet.race].size : sheet.size;

export const hasRole = (sheet: Sheet, role: RoleId): boolean =>
  sheet.kind === 'hero' && sheet.role === role;

export const hasType = (sheet: Sheet, type: MonsterType): boolean =>
  sheet.kind === 'monster' && sheet.types.includes(type);
