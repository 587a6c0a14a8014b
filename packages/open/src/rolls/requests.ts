// The GM, or a trigger, asks some creatures for a roll.
import { type CheckRolled, type Feature, Requests } from '@dodeca/adventuring';
import { knownTn, type RequestFrameOf, ROLL_LIMITS, tellTries } from '@dodeca/adventuring/public';
import { gmOnly, type Lens } from '@dodeca/engine';
import { figure } from '@dodeca/protocol';
import { z } from 'zod';
import { formulaSchema, labelSchema, numberSchema } from '../layouts/schemas.ts';
import { creaturesSchema } from '../sheets/harm.ts';
import { footing } from '../sheets/health.ts';
import type { Open } from '../world.ts';
import { attempt, type Attempt, filled, fillFor, rowOf } from './rolling.ts';

const terms = z.strictObject({
  name: labelSchema,
  formula: formulaSchema,
  /** The total to reach. */
  tn: numberSchema.optional(),
  /** Only the GM learns it, and who reached it. */
  secret: z.boolean().optional(),
});

const schema = terms.extend({
  type: z.literal('ask-for-roll'),
  creatures: creaturesSchema.max(ROLL_LIMITS.rollers),
  /** The table rolls for everyone at once. */
  now: z.boolean().optional(),
});

export type RollTerms = z.infer<typeof terms>;
export type RequestCommand = z.infer<typeof schema>;

function titleOf(asked: RollTerms, lens: Lens): string {
  const tn = knownTn(asked, lens);
  return asked.name + (tn === undefined ? '' : `, to reach ${figure(tn)}`);
}

const requests = new Requests<Open, RollTerms, Attempt>({
  nameOf: ({ name }) => name,
  titleOf,
  preview({ world }, roller, asked, lens) {
    const [result, tn] = [fillFor(roller, world, asked.formula, false), knownTn(asked, lens)];
    return {
      dice: asked.name,
      sources: result.ok ? result.reading : asked.formula,
      odds: null,
      ...(tn !== undefined && { aim: `The total to reach is ${figure(tn)}.` }),
    };
  },
  attempt: (play, roller, { formula }) => attempt(play, roller, formula, true),
  tell(asked, attempts, lens) {
    const tn = knownTn(asked, lens);
    const rows = attempts.flatMap((each) => rowOf(each, lens) ?? []);
    const judged = rows.map((row) => ({ ...row, won: row.total >= (tn ?? -Infinity) }));
    const notes = { ruling: null, outcome: [], ...(tn !== undefined && { spent: true as const }) };
    return tellTries(titleOf(asked, lens), judged, tn !== undefined, notes);
  },
  footing,
});

export const requestFeature: Feature<
  Open,
  RequestCommand,
  CheckRolled<RollTerms, Attempt>,
  RequestFrameOf<RollTerms, Attempt>
> = {
  schemas: [schema],
  commands: {
    'ask-for-roll': gmOnly((play, { type: _, creatures, now, ...asked }) => {
      for (const id of creatures) filled(play.creature(id), play.game.world, asked.formula, true);
      requests.ask(play, creatures, asked, now);
    }),
  },
  events: requests.events,
  procedures: { 'roll-request': requests },
};
