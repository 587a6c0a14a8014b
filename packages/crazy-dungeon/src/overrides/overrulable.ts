import type { Overrulable } from '@dodeca/adventuring';
import { POISONED, type Lasting } from '@dodeca/adventuring/public';
import { knockbackId } from '../combat/knockback.ts';
import type { Effect } from '../effects/effect.ts';
import { castsOf } from '../magic/casts.ts';
import type { Dungeon } from '../play.ts';
import { OVERRIDE_TERMS } from './events.ts';

function conditionOf(id: string, lasting: Lasting): [id: string, effect: Effect] {
  if (id === 'unaware') return [id, { kind: id, of: null, ...lasting }];
  if (id === 'knocked-back')
    return [knockbackId(false), { kind: id, missileClose: false, ...lasting }];
  return [POISONED, { kind: POISONED, ...lasting }];
}

export const overrulable: Overrulable<Dungeon> = {
  ...OVERRIDE_TERMS,
  conditionOf,
  barToNumber: ({ name, sheet }, number, value) =>
    number === 'casts-used' && sheet.kind === 'hero' && value > castsOf(sheet)
      ? `${name} has only ${castsOf(sheet)} casts between rests.`
      : null,
  hurt: (play, { id: creature }, amount) =>
    play.push({ type: 'damage', creature, amount, cause: { kind: 'gm' } }),
};
