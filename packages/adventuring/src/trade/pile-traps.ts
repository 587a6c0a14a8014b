import { byName, gmOnly, refuse } from '@dodeca/engine';
import { type CreatureId, idSchema, isMember } from '@dodeca/protocol';
import { z } from 'zod';
import type { AbilityTerms } from '../abilities/schemas.ts';
import { springTrap } from '../abilities/traps.ts';
import { isSummons, NO_SUMMONER, someEffects } from '../abilities/unleashing.ts';
import type { Feature, PlayOf } from '../assembly/feature.ts';
import type { WithGear } from '../gear/play.ts';
import { monsterName } from '../monsters/fields.ts';
import { flagSchema } from '../schemas.ts';
import type { TradeEvent } from './events.ts';
import { GROUND, type Pile, type PileTrap } from './trade.ts';

export interface TrapPileCommand {
  type: 'trap-pile';
  pile: string;
  /** Null takes it off. */
  trap: PileTrap | null;
}

function setTrap(play: PlayOf<WithGear>, id: string, was: Pile, trap: PileTrap | null): void {
  const { trap: _, ...pile } = was;
  play.record<TradeEvent>({ type: 'pile-set', id, pile: trap ? { ...pile, trap } : pile });
}

export const pileTrapSchema = (terms: AbilityTerms): z.ZodType<PileTrap> =>
  z.strictObject({
    name: monsterName,
    does: someEffects(terms).refine((does) => !does.some(isSummons), NO_SUMMONER),
    who: z.enum(['hero', 'group'], 'must be hero or group'),
    repeats: flagSchema,
    spent: flagSchema.optional(),
  });

export const pileTrapFeature = (terms: AbilityTerms): Feature<WithGear, TrapPileCommand> => ({
  schemas: [
    z.strictObject({
      type: z.literal('trap-pile'),
      pile: idSchema,
      trap: pileTrapSchema(terms).nullable(),
    }),
  ],
  commands: {
    'trap-pile': gmOnly((play, { pile: id, trap }) => {
      const pile = play.game.world.trade.piles[id] ?? refuse('That pile is gone.', 'stale');
      if (id === GROUND) refuse('What was dropped cannot have a trap.');
      play.label(
        `The trap on ${pile.name} is ${!trap ? 'removed' : trap.spent ? 'disarmed' : 'set'}`,
      );
      setTrap(play, id, pile, trap);
    }),
  },
});

/** `by` has just taken something from the pile, which was as `taken` then and may be gone now. */
export function springPile(play: PlayOf<WithGear>, id: string, taken: Pile, by: CreatureId): void {
  const { trap } = taken;
  if (!trap || trap.spent) return;
  const { world, creatures } = play.game;
  const left = world.trade.piles[id];
  if (left && !trap.repeats) setTrap(play, id, left, { ...trap, spent: true });
  const others = Object.values(trap.who === 'group' ? creatures : {})
    .filter((each) => isMember(each) && !each.bystander)
    .sort(byName);
  const targets = [...new Set([by, ...others.map((each) => each.id)])];
  springTrap(play, { name: trap.name, does: trap.does, targets });
}
