import type { Play } from '@dodeca/engine';
import type { Sheet } from './creatures/sheet.ts';
import type { DamageFrame } from './damage/damage.ts';
import type { DungeonEvent } from './events.ts';

export type DungeonFrame = DamageFrame;

export type DungeonPlay = Play<Sheet, DungeonEvent, DungeonFrame>;
