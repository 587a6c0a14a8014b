import { lookOfRuling, type EffectLooks } from '@dodeca/adventuring/public';
import type { EffectView } from '@dodeca/protocol';
import { LISTS } from '../gear/items.ts';
import { ROUND } from '../time/clock.ts';
import { CONDITIONS } from './conditions.ts';
import type { Effect } from './effect.ts';

function lookOf(effect: Effect): Pick<EffectView, 'name' | 'art'> {
  if ('name' in effect) return lookOfRuling(effect);
  const { name, art } = CONDITIONS[effect.kind];
  return { name, art };
}

export const EFFECT_LOOKS: EffectLooks<Effect> = { ...LISTS, round: ROUND, lookOf };
