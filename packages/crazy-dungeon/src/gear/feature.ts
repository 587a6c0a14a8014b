import { gearFeature, tradeFeature } from '@dodeca/adventuring';
import type { GearCommand, TradeCommand } from '@dodeca/adventuring/public';
import type { Feature } from '../feature.ts';
import type { World } from '../world.ts';
import { kitFor } from './kit.ts';

const outfitter = { kitOf: ({ options }: World) => kitFor(options) };

export const gear: Feature<GearCommand> = gearFeature(outfitter);
export const trade: Feature<TradeCommand> = tradeFeature(outfitter);
