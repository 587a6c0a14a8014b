import type { Effect, Effects } from '../effects/effect.ts';
import { ROUND } from '../time/clock.ts';
import { type AttackClass, rangeOf } from './phases.ts';

/** The stronger kind has an id of its own, so that a weaker one cannot cut it short. */
export const knockbackId = (missileClose: boolean): string =>
  missileClose ? 'knocked-far-back' : 'knocked-back';

/** For this round and the next. */
export const knockedBack = (clock: number, missileClose: boolean): Effect => ({
  kind: 'knocked-back',
  missileClose,
  until: clock + 2 * ROUND,
  inFight: true,
});

export const isKnockedOutOf = (effects: Effects, attackClass: AttackClass): boolean =>
  Object.values(effects).some(
    (effect) =>
      effect.kind === 'knocked-back' &&
      (rangeOf(attackClass) === 'melee' ||
        (effect.missileClose && attackClass === 'missile/close')),
  );
