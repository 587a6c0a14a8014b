// A condition is a name that lasts for some rounds, or until it is taken off. It has no effect.
import { type Feature, ifKnown, onSheet } from '@dodeca/adventuring';
import { digest } from '@dodeca/adventuring/public';
import { actingNow, amend, itsPlayer, refuse } from '@dodeca/engine';
import { counted, type CreatureId, type EffectView, idSchema, strong } from '@dodeca/protocol';
import { z } from 'zod';
import { labelSchema } from '../layouts/schemas.ts';
import { OPEN_LIMITS } from '../limits.ts';
import type { Open, OpenPlay } from '../world.ts';
import { creaturesSchema } from './harm.ts';
import type { Condition, Sheet } from './sheet.ts';

export const conditionShape = {
  name: labelSchema,
  rounds: z.int('must be a whole number').min(1).max(OPEN_LIMITS.rounds).nullable(),
};

const schemas = [
  z.strictObject({
    type: z.literal('add-condition'),
    creatures: creaturesSchema,
    ...conditionShape,
  }),
  z.strictObject({ type: z.literal('end-condition'), creature: idSchema, condition: idSchema }),
] as const;

export type ConditionCommand = z.infer<(typeof schemas)[number]>;

type ConditionEvent = { creature: CreatureId; id: string } & (
  | { type: 'condition-added'; condition: Condition }
  | { type: 'condition-counted'; condition: Condition }
  | { type: 'condition-ended'; name: string }
);

const MARK = { art: 'aura' };

export const effects = ({ conditions }: Sheet): EffectView[] =>
  Object.entries(conditions).map(([id, { name, rounds }]) => ({
    id,
    name,
    ...MARK,
    left: rounds === null ? null : counted(rounds, 'round'),
  }));

/** One of the same name is replaced. */
export function addCondition(
  play: OpenPlay,
  creature: CreatureId,
  { name, rounds }: Condition,
): void {
  const [bearer, id] = [play.creature(creature), digest(name.toLowerCase())];
  if (Object.keys({ ...bearer.sheet.conditions, [id]: name }).length > OPEN_LIMITS.conditions)
    refuse(`${bearer.name} has ${OPEN_LIMITS.conditions} conditions already.`);
  const isFresh = rounds !== null && actingNow(play.game).includes(creature);
  const condition: Condition = { name, rounds, ...(isFresh && { fresh: true }) };
  play.record<ConditionEvent>({ type: 'condition-added', creature, id, condition });
}

function eachTimed(
  play: OpenPlay,
  creatures: CreatureId[],
  left: (condition: Condition, rounds: number) => number,
): void {
  for (const creature of creatures) {
    for (const [id, was] of Object.entries(play.game.creatures[creature]?.sheet.conditions ?? {})) {
      if (was.rounds === null) continue;
      const [{ name }, rounds] = [was, left(was, was.rounds)];
      play.record<ConditionEvent>(
        rounds > 0
          ? { type: 'condition-counted', creature, id, condition: { name, rounds } }
          : { type: 'condition-ended', creature, id, name },
      );
    }
  }
}

export const endTurn = (play: OpenPlay, creatures: CreatureId[]): void =>
  eachTimed(play, creatures, ({ fresh }, rounds) => (fresh ? rounds : rounds - 1));

/** No round would pass to end them. */
export const endFight = (play: OpenPlay, creatures: CreatureId[]): void =>
  eachTimed(play, creatures, () => 0);

const written = onSheet(({ conditions }: Sheet, event: ConditionEvent) =>
  amend(conditions, { [event.id]: 'condition' in event ? event.condition : null }),
);

export const conditionFeature: Feature<Open, ConditionCommand, ConditionEvent> = {
  schemas,
  commands: {
    'add-condition': {
      access: ({ creatures }) => ({ runs: creatures }),
      decide(play, { creatures, name, rounds }) {
        for (const creature of creatures) addCondition(play, creature, { name, rounds });
      },
    },
    'end-condition': itsPlayer((play, { creature, condition: id }) => {
      const { name } =
        play.creature(creature).sheet.conditions[id] ??
        refuse('That condition has ended.', 'stale');
      play.record<ConditionEvent>({ type: 'condition-ended', creature, id, name });
    }),
  },
  events: {
    'condition-added': {
      evolve: written,
      tell: ifKnown((who, { condition: { name, rounds } }) => ({
        line: [
          strong(who.name),
          `: ${name}${rounds === null ? '' : `, for ${counted(rounds, 'round')}`}`,
        ],
        ownWords: true,
      })),
    },
    'condition-counted': { evolve: written },
    'condition-ended': {
      evolve: written,
      tell: ifKnown((who, { name }) => ({
        line: [strong(who.name), `: ${name} ends`],
        ownWords: true,
      })),
    },
  },
};
