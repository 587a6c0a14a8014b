// Filling in a sheet.
import type { Feature } from '@dodeca/adventuring';
import { evenIfGmAway, type Game, gmOnly, itsPlayer, refuse } from '@dodeca/engine';
import { type CreatureId, figure, idSchema, sameJson } from '@dodeca/protocol';
import { z } from 'zod';
import { Filler } from '../formulas/filler.ts';
import { layoutIn } from '../layouts/feature.ts';
import { type Field, isPool } from '../layouts/layout.ts';
import { numberSchema, pointsSchema } from '../layouts/schemas.ts';
import { OPEN_LIMITS } from '../limits.ts';
import type { Open, OpenPlay, World } from '../world.ts';
import { poolWith, rowsWith } from './changes.ts';
import { type SheetEvent, sheetEvents } from './events.ts';
import { fitsOnSheet, rowSchema, textValueSchema, TOO_FULL } from './schemas.ts';
import {
  gaugesOf,
  type Gauges,
  layoutOf,
  numberIn,
  poolIn,
  rowsIn,
  type Sheet,
  type Value,
} from './sheet.ts';
import { restsOnSecret } from './view.ts';

const where = { creature: idSchema, field: idSchema };

const schemas = [
  z.strictObject({
    type: z.literal('set-value'),
    ...where,
    value: z.union([numberSchema, textValueSchema, z.boolean()]),
  }),
  z.strictObject({
    type: z.literal('set-pool'),
    ...where,
    now: pointsSchema.optional(),
    most: pointsSchema.optional(),
  }),
  /** The sender makes up a new row's id, so that sending it twice adds one. */
  z.strictObject({ type: z.literal('set-row'), ...where, row: rowSchema }),
  z.strictObject({ type: z.literal('remove-row'), ...where, row: idSchema }),
  z.strictObject({
    type: z.literal('set-light'),
    creature: idSchema,
    light: z.int().min(0).max(OPEN_LIMITS.light),
  }),
  /** With null, it has the sheet of its role again. */
  z.strictObject({
    type: z.literal('give-layout'),
    creature: idSchema,
    layout: idSchema.nullable(),
  }),
] as const;

export type SheetCommand = z.input<(typeof schemas)[number]>;

interface Where {
  creature: CreatureId;
  field: string;
}

const TYPES = { number: 'number', text: 'string', tick: 'boolean' };

/** A pool that is kept from players gets the same words as a field that never was. */
function fieldAt(play: OpenPlay, { creature, field: id }: Where): [Sheet, Field] {
  const { sheet } = play.creature(creature);
  const field = layoutOf(sheet, play.game.world).fields[id];
  const isOpen = field && (play.byGm || !restsOnSecret(sheet, [field]));
  return isOpen
    ? [sheet, field]
    : refuse('That field is not yours to fill in, or is gone.', 'stale');
}

function setValue(play: OpenPlay, at: Where, value: Value, told: string): void {
  const [sheet, field] = fieldAt(play, at);
  if (sameJson(sheet.values[field.id], value)) return;
  if (!fitsOnSheet({ ...sheet.values, [field.id]: value })) refuse(`A sheet ${TOO_FULL}.`);
  play.record<SheetEvent>({
    type: 'value-set',
    creature: at.creature,
    field: field.id,
    value,
    told,
    ...(restsOnSecret(sheet, [field]) && { secret: true }),
  });
}

function listAt(play: OpenPlay, at: Where): [Sheet, Field] {
  const [sheet, field] = fieldAt(play, at);
  return field.kind === 'list' ? [sheet, field] : refuse(`${field.name} is no list.`, 'stale');
}

export const sheetFeature: Feature<Open, z.infer<(typeof schemas)[number]>, SheetEvent> = {
  schemas,
  events: sheetEvents,
  commands: {
    'set-value': evenIfGmAway(
      itsPlayer((play, { value, ...at }) => {
        const [{ values }, field] = fieldAt(play, at);
        if (typeof value !== TYPES[field.kind as keyof typeof TYPES])
          refuse(`${field.name} cannot hold that.`, 'stale');
        const told =
          typeof value === 'number'
            ? `: ${field.name} ${figure(numberIn(values, field))} → ${figure(value)}`
            : `: ${field.name} is ${typeof value === 'string' ? 'changed' : value ? 'ticked' : 'cleared'}`;
        setValue(play, at, value, told);
      }),
    ),
    'set-pool': evenIfGmAway(
      itsPlayer((play, { now, most, ...at }) => {
        const [{ values }, field] = fieldAt(play, at);
        const was = isPool(field)
          ? poolIn(values, field)
          : refuse(`${field.name} is no pool.`, 'stale');
        const pool = poolWith(was, now, most);
        setValue(
          play,
          at,
          pool,
          `: ${field.name} ${was.now}/${was.most} → ${pool.now}/${pool.most}`,
        );
      }),
    ),
    'set-row': evenIfGmAway(
      itsPlayer((play, { row, ...at }) => {
        const [sheet, field] = listAt(play, at);
        const tried = row.roll
          ? Filler.onTrial(layoutOf(sheet, play.game.world)).fill(row.roll)
          : null;
        if (tried?.ok === false) refuse(tried.reason);
        const rows = rowsIn(sheet.values, field);
        const index = rows.findIndex(({ id }) => id === row.id);
        if (index < 0 && rows.length >= OPEN_LIMITS.rows)
          refuse(`A list has room for ${OPEN_LIMITS.rows} rows.`);
        const told = `: ${row.text} is ${index < 0 ? 'added to' : 'changed in'} ${field.name}`;
        setValue(play, at, rowsWith(rows, row), told);
      }),
    ),
    'remove-row': evenIfGmAway(
      itsPlayer((play, { row: id, ...at }) => {
        const [{ values }, field] = listAt(play, at);
        const rows = rowsIn(values, field);
        const row = rows.find((each) => each.id === id) ?? refuse('That row is gone.', 'stale');
        setValue(
          play,
          at,
          rows.filter((each) => each !== row),
          `: ${row.text} is removed from ${field.name}`,
        );
      }),
    ),
    'set-light': itsPlayer((play, { creature, light }) => {
      if (play.creature(creature).sheet.light !== light)
        play.record<SheetEvent>({ type: 'light-set', creature, light });
    }),
    'give-layout': gmOnly((play, { creature, layout }) => {
      const { name } = layoutIn(
        play,
        layout ?? play.game.world.uses[play.creature(creature).sheet.role],
      );
      play.record<SheetEvent>({
        type: 'layout-given',
        creature: play.creature(creature).id,
        layout,
        name,
      });
    }),
  },
};

/** For each creature whose copy of its layout's pools has gone stale. */
export function renewals({ creatures: all, world }: Game<Sheet, World>): SheetEvent[] {
  const stale = new Map<Gauges, CreatureId[]>();
  for (const { id, sheet } of Object.values(all)) {
    const gauges = gaugesOf(layoutOf(sheet, world));
    if (!sameJson(gauges, sheet.gauges)) stale.set(gauges, [...(stale.get(gauges) ?? []), id]);
  }
  return [...stale].map(([gauges, creatures]) => ({ type: 'gauges-copied', creatures, gauges }));
}
