import type { PlayOf } from '@dodeca/adventuring';
import type { Authored } from '@dodeca/adventuring/public';
import type { Layouts } from './layouts/layout.ts';
import type { Sheet, Values } from './sheets/sheet.ts';

export interface Monster extends Omit<Authored, 'abilities'> {
  /** Without one, or if that is deleted, it has the monsters' sheet. */
  layout?: string;
  values: Values;
}

/** The GM is sent all of it, and players none: their sheets come with their own fields. */
export interface World extends Layouts {
  monsters: Record<string, Monster>;
}

export interface Open {
  sheet: Sheet;
  world: World;
}

export type OpenPlay = PlayOf<Open>;
