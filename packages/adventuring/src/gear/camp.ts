// As much of a game as the rules of gear and trade look at.
import type { Play } from '@dodeca/engine';
import type { PlayOf } from '../assembly/feature.ts';
import type { Affected } from '../effects/effect.ts';
import type { EffectEvent } from '../effects/events.ts';
import type { Vitals } from '../health/health.ts';
import type { TradeEvent } from '../trade/events.ts';
import type { Trade } from '../trade/trade.ts';
import type { GearEvent } from './events.ts';
import type { Kit } from './kit.ts';
import type { Pack } from './pack.ts';

export type Packer = Vitals & Affected & Pack & { kind: 'hero' };

export interface Camp {
  sheet: Packer | (Vitals & Affected & { kind: 'monster' });
  event: unknown;
  frame: unknown;
  world: { clock: number; trade: Trade };
}

type CampEvent = GearEvent | TradeEvent | Extract<EffectEvent, { type: 'effect-ended' }>;

export type GearPlay = Play<Camp['sheet'], CampEvent, never, Camp['world']> & { kit: Kit };

export const withKit = (play: PlayOf<Camp>, kit: Kit): GearPlay => ({
  ...play,
  get game() {
    return play.game;
  },
  kit,
});

/** How a rule set gives the features of gear and trade its own rules. */
export interface Outfitter {
  kitOf(world: Camp['world']): Kit;
}
