// The GM lets some effects loose, and so does a trap.
import type { Turn } from '@dodeca/engine';
import { type CreatureId, idSchema, LIMITS } from '@dodeca/protocol';
import { z } from 'zod';
import { sumOf } from '../figures.ts';
import { monsterName } from '../monsters/fields.ts';
import type { Recurring, Working } from './ability.ts';
import { shownName } from './held.ts';
import { type AbilityPlay, work } from './rules.ts';
import { abilitySchemas, type AbilityTerms } from './schemas.ts';
import { springTrap } from './traps.ts';

export interface UnleashCommand {
  type: 'unleash';
  name: string;
  does: Working[];
  creatures: CreatureId[];
  /** Whose doing it is, if anyone's. It costs that creature no turn and no use. */
  by?: CreatureId;
  /** The creatures have sprung it, and those who use real dice roll their own saves. */
  trap?: true;
}

export const NO_SUMMONER = 'cannot summon, since no creature is behind it';

export const isSummons = ({ kind }: Working): boolean => kind === 'summon';

export const someEffects = (terms: AbilityTerms): z.ZodType<Working[]> =>
  abilitySchemas(terms).effects.refine((does) => does.length > 0, 'must have an effect');

export const unleashSchema = (terms: AbilityTerms): z.ZodType<UnleashCommand> =>
  z
    .strictObject({
      type: z.literal('unleash'),
      name: monsterName,
      does: someEffects(terms),
      creatures: z.array(idSchema).min(1, 'list cannot be empty').max(LIMITS.creaturesInScene),
      by: idSchema.optional(),
      trap: z.literal(true).optional(),
    })
    .refine(({ by, trap }) => !(by && trap), { path: ['by'], error: 'must be left out for a trap' })
    .refine(({ by, does }) => by ?? !does.some(isSummons), { path: ['does'], error: NO_SUMMONER });

export function unleash(play: AbilityPlay, command: UnleashCommand): void {
  const targets = [...new Set(command.creatures)].map((id) => play.creature(id).id);
  const user = command.by === undefined ? null : play.creature(command.by);
  const name = shownName({ veil: user?.truth?.name }, command.name, 'Ability');
  play.label(name);
  if (command.trap) springTrap(play, { name, does: command.does, targets });
  else work(play, { by: user?.id ?? null, name }, command.does, targets);
}

/** No command can name a rule's bonuses, so they join the formula. */
function withoutBonuses({ bonuses = [], ...bare }: Recurring): Recurring {
  const sum = sumOf(bonuses);
  return { ...bare, amount: `${bare.amount}${sum > 0 ? '+' : ''}${sum || ''}` };
}

function asCommanded(working: Working): Working {
  if (working.kind === 'damage' || working.kind === 'heal') return withoutBonuses(working);
  if (working.kind !== 'condition' || !working.eachRound) return working;
  return { ...working, eachRound: working.eachRound.map(withoutBonuses) };
}

/** The command that does to more creatures what a turn does to its targets. */
export const spilling = (
  { actor, targets }: Pick<Turn<unknown>, 'actor' | 'targets'>,
  name: string,
  does: Working[],
): UnleashCommand => ({
  type: 'unleash',
  name,
  does: does.filter((each) => !isSummons(each)).map(asCommanded),
  creatures: targets.map(({ id }) => id),
  by: actor.id,
});
