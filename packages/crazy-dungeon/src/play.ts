import type { PlayOf } from '@dodeca/adventuring';
import type { CheckFrame } from './checks/frames.ts';
import type { CombatFrame } from './combat/frames.ts';
import type { Sheet } from './creatures/sheet.ts';
import type { DungeonEvent } from './events.ts';
import type { MagicFrame } from './magic/frames.ts';
import type { World } from './world.ts';

export type DungeonFrame = CombatFrame | MagicFrame | CheckFrame;

export interface Dungeon {
  sheet: Sheet;
  event: DungeonEvent;
  frame: DungeonFrame;
  world: World;
}

export type DungeonPlay = PlayOf<Dungeon>;
