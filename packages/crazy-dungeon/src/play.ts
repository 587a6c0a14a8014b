import type { Play } from '@dodeca/engine';
import type { CheckFrame } from './checks/frames.ts';
import type { CombatFrame } from './combat/frames.ts';
import type { Sheet } from './creatures/sheet.ts';
import type { DungeonEvent } from './events.ts';
import type { MagicFrame } from './magic/frames.ts';
import type { World } from './world.ts';

export type DungeonFrame = CombatFrame | MagicFrame | CheckFrame;

export type DungeonPlay = Play<Sheet, DungeonEvent, DungeonFrame, World>;
