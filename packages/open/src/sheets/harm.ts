// Damage and healing.
import { type Feature, ifKnown, onSheet } from '@dodeca/adventuring';
import { damageSchema } from '@dodeca/adventuring/public';
import { parseStoredFormula, roll } from '@dodeca/dice';
import { type Lens, refuse } from '@dodeca/engine';
import {
  type CreatureId,
  type Die,
  facesInWords,
  idSchema,
  LIMITS,
  type Portrait,
  strong,
  type Telling,
} from '@dodeca/protocol';
import { z } from 'zod';
import type { Sight } from '../layouts/layout.ts';
import { pointsSchema } from '../layouts/schemas.ts';
import type { Open, OpenPlay } from '../world.ts';
import { gauged, lifeOf, sightOf } from './health.ts';
import { type Pool, poolIn, type Sheet } from './sheet.ts';

export const creaturesSchema = z
  .array(idSchema)
  .min(1, 'must be at least one')
  .max(LIMITS.creaturesInScene)
  .overwrite((ids) => [...new Set(ids)]);

/** A line has no room for more, and the total counts them all. */
const FACES_TOLD = 20;

const schema = z.strictObject({
  type: z.enum(['damage', 'heal']),
  creatures: creaturesSchema,
  /** A formula is rolled once for all of them. */
  amount: z.union([pointsSchema, z.string()]),
  /** The id of a pool. Left out, it is the one that takes damage on each sheet. */
  pool: idSchema.optional(),
});

export type HarmCommand = z.infer<typeof schema>;

interface PoolChanged {
  type: 'pool-changed';
  creature: CreatureId;
  field: string;
  name: string;
  isLife: boolean;
  /** As it was asked for. What really changed would tell how much was left. */
  by: number;
  /** The formula that gave it, and the faces. */
  rolled?: string;
  from: number;
  to: Pool;
  /** For players who may read the sheet, and for those who may not. */
  sights: [Sight, Sight];
}

function tellChange(who: Portrait, event: PoolChanged, lens: Lens): Telling | null {
  const { creature, name, isLife, by, rolled, from, to, sights } = event;
  const sight = lens.gm ? 'number' : sights[lens.reads(creature) ? 0 : 1];
  const falls = isLife && from > 0 && to.now === 0;
  if (sight === 'nothing') return falls ? { line: [strong(who.name), ' falls'] } : null;
  const amount = Math.abs(by);
  const what = isLife
    ? by < 0
      ? `takes ${amount} damage`
      : `is healed by ${amount}`
    : `${by < 0 ? 'loses' : 'gains'} ${amount} ${name}`;
  const left =
    sight === 'number' ? `${from} → ${to.now}` : gauged(to, isLife, sight).word.toLowerCase();
  return {
    line: [
      strong(who.name),
      ` ${what}${rolled ? ` from ${rolled}` : ''} (${left})`,
      ...(falls ? [', and falls'] : []),
    ],
    blow: { creature, text: `${by < 0 ? '−' : '+'}${amount}`, tone: by < 0 ? 'hit' : 'heal' },
  };
}

export interface Rolled {
  formula: string;
  dice: Die[];
  total: number;
}

export function rolledAmount({ dice: source }: OpenPlay, formula: string): Rolled {
  const parsed = parseStoredFormula(formula);
  const { dice, total } = roll(parsed.ok ? parsed.formula : refuse(parsed.reason), source);
  return { formula, dice: [...dice], total: Math.max(0, Math.floor(total)) };
}

/** It stops at 0, and at the maximum unless the pool was over that already. */
export function changePool(
  play: OpenPlay,
  creature: CreatureId,
  by: number,
  id?: string,
  rolled?: Rolled,
): void {
  const { sheet, name } = play.creature(creature);
  const life = lifeOf(sheet);
  const pool = id === undefined ? life : sheet.gauges.pools.find((each) => each.id === id);
  if (!pool || (!play.byGm && sightOf(sheet, pool, true, false) !== 'number'))
    refuse(`${name} has no ${id === undefined ? 'pool that takes damage' : 'such pool'}.`);
  const { now, most } = poolIn(sheet.values, pool);
  play.record<PoolChanged>({
    type: 'pool-changed',
    creature,
    field: pool.id,
    name: pool.name,
    isLife: pool === life,
    by,
    ...(rolled && {
      rolled: `${rolled.formula}: ${facesInWords(rolled.dice.slice(0, FACES_TOLD)).join(', ')}`,
    }),
    from: now,
    to: { now: Math.max(0, Math.min(Math.max(now, most), now + by)), most },
    sights: [sightOf(sheet, pool, true, false), sightOf(sheet, pool, false, false)],
  });
}

function formulaIn(typed: string): string {
  const { data, error } = damageSchema.safeParse(typed);
  return data ?? refuse(`The amount ${error.issues[0]?.message}.`, 'malformed');
}

const harm = {
  access: ({ creatures }: HarmCommand) => ({ runs: creatures }),
  decide(play: OpenPlay, { type, creatures, amount, pool }: HarmCommand): void {
    const rolled = typeof amount === 'string' ? rolledAmount(play, formulaIn(amount)) : undefined;
    const points = rolled?.total ?? Number(amount);
    if (points === 0)
      refuse(rolled ? 'That came to 0, so nothing changes.' : 'That would change nothing.');
    for (const id of creatures)
      changePool(play, id, type === 'damage' ? -points : points, pool, rolled);
  },
};

export const harmFeature: Feature<Open, HarmCommand, PoolChanged> = {
  schemas: [schema],
  commands: { damage: harm, heal: harm },
  events: {
    'pool-changed': {
      evolve: onSheet(
        (sheet: Sheet, { field, to }: PoolChanged) => (sheet.values[field] = { ...to }),
      ),
      tell: ifKnown(tellChange),
    },
  },
};
