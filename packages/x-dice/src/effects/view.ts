import { listed, signed } from '@dodeca/adventuring/public';
import type { EffectView } from '@dodeca/protocol';
import { spanText } from '../time/clock.ts';
import { CONDITIONS } from './conditions.ts';
import type { Effect, Effects } from './effect.ts';

export function lookOf(effect: Effect): Pick<EffectView, 'name' | 'art'> {
  if (effect.kind === 'condition') return { name: effect.name, art: 'hazard-sign' };
  if (effect.kind === 'modifier') {
    return { name: `${effect.name} ${signed(effect.amount)}`, art: 'scales' };
  }
  const { name, art } = CONDITIONS[effect.kind];
  return { name, art };
}

export const effectViews = (effects: Effects, clock: number, readable: boolean): EffectView[] =>
  listed(effects)
    .filter(([, { kind }]) => readable || kind !== 'modifier')
    .map(([id, effect]) => ({
      id,
      ...lookOf(effect),
      left: effect.once ? '1 roll' : effect.until === null ? null : spanText(effect.until - clock),
    }));
