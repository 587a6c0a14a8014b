import type { EventTable as SharedTable, Kinded } from '@dodeca/adventuring';
import type { Game } from '@dodeca/engine';
import type { Sheet } from './creatures/sheet.ts';
import type { World } from './world.ts';

export type DungeonGame = Game<Sheet, World>;

export type EventTable<Event extends Kinded> = SharedTable<Event, Sheet, World>;
