import type { PlayOf } from '@dodeca/adventuring';
import type { Sheet } from './creatures/sheet.ts';
import type { XDiceEvent } from './events.ts';
import type { CombatFrame } from './combat/frames.ts';
import type { MagicFrame } from './magic/frames.ts';
import type { ExploringFrame } from './exploring/frames.ts';
import type { World } from './world.ts';

export type XDiceFrame = CombatFrame | MagicFrame | ExploringFrame;

export interface XDice {
  sheet: Sheet;
  event: XDiceEvent;
  frame: XDiceFrame;
  world: World;
}

export type XDicePlay = PlayOf<XDice>;
