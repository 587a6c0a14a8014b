import type { PlayOf } from '../assembly/feature.ts';
import type { Affected } from '../effects/effect.ts';
import type { Trade } from '../trade/trade.ts';
import type { Vitals } from '../vitals.ts';
import type { Kit } from './kit.ts';
import type { Laden } from './pack.ts';

// As much of a game as the rules of gear and trade look at.

export interface WithGear {
  sheet: Vitals & Affected & Laden;
  world: { clock: number; trade: Trade };
}

export type GearPlay = PlayOf<WithGear> & { kit: Kit };

export const withKit = (play: PlayOf<WithGear>, kit: Kit): GearPlay => ({
  ...play,
  get game() {
    return play.game;
  },
  kit,
});

/** How a rule set gives the features of gear and trade its own rules. */
export interface KitSource {
  kitOf(world: WithGear['world']): Kit;
}
