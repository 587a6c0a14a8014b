// The GM builds the sheets.
import type { Feature } from '@dodeca/adventuring';
import { gmOnly, refuse } from '@dodeca/engine';
import { idSchema, sameJson } from '@dodeca/protocol';
import { z } from 'zod';
import { OPEN_LIMITS } from '../limits.ts';
import type { Open, OpenPlay } from '../world.ts';
import { barToRemoving, problemWith } from './checking.ts';
import { freeWord, renamer, withField, withFieldMoved, withoutField } from './editing.ts';
import { type LayoutEvent, layoutEvents } from './events.ts';
import { type Field, type Layout, type Role, ROLES, usualSight } from './layout.ts';
import { renameInValues } from './renaming.ts';
import { draftSchema, type FieldDraft, formulaSchema, labelSchema } from './schemas.ts';
import { layoutFrom, type StarterId, STARTERS } from './starters.ts';

const [layout, before] = [idSchema, idSchema.nullable()];

const schemas = [
  z.strictObject({
    type: z.literal('use-starter'),
    starter: z.enum(Object.keys(STARTERS) as StarterId[]),
  }),
  /** Without `from`, it is blank. */
  z.strictObject({ type: z.literal('add-layout'), name: labelSchema, from: layout.optional() }),
  z.strictObject({ type: z.literal('delete-layout'), layout }),
  z.strictObject({ type: z.literal('use-layout'), layout, role: z.enum(ROLES) }),
  z.strictObject({
    type: z.literal('set-layout'),
    layout,
    name: labelSchema.optional(),
    life: idSchema.nullable().optional(),
    initiative: formulaSchema.optional(),
  }),
  z.strictObject({ type: z.literal('set-field'), layout, field: draftSchema }),
  z.strictObject({ type: z.literal('move-field'), layout, field: idSchema, before }),
  z.strictObject({ type: z.literal('remove-field'), layout, field: idSchema }),
] as const;

export type LayoutCommand = z.input<(typeof schemas)[number]>;

type About = Extract<LayoutEvent, { type: 'layout-changed' }>['about'];

export const layoutIn = ({ game }: OpenPlay, id: string): Layout =>
  game.world.layouts[id] ?? refuse('That sheet has been deleted.', 'stale');

const fieldIn = ({ fields }: Layout, id: string): Field =>
  fields[id] ?? refuse('That field has been removed.', 'stale');

function check({ game }: OpenPlay, id: string, made: Layout): void {
  const isNamesake = ([other, { name }]: [string, Layout]): boolean =>
    other !== id && name.toLowerCase() === made.name.toLowerCase();
  if (Object.entries(game.world.layouts).some(isNamesake))
    refuse(`You already have a sheet called ${made.name}.`);
  const problem = problemWith(made);
  if (problem !== null) refuse(problem);
}

export function addLayout(play: OpenPlay, id: string, made: Layout): void {
  if (Object.keys(play.game.world.layouts).length >= OPEN_LIMITS.layouts)
    refuse(`A table can keep ${OPEN_LIMITS.layouts} sheets. Delete one first.`);
  check(play, id, made);
  play.record<LayoutEvent>({ type: 'layout-set', id, name: made.name, layout: made });
}

/** Records only what differs, so that an undo takes back no more. */
function change(play: OpenPlay, id: string, made: Layout, about?: About): void {
  const { fields: old, ...was } = layoutIn(play, id);
  check(play, id, made);
  const fields = Object.keys({ ...old, ...made.fields })
    .filter((field) => !sameJson(old[field], made.fields[field]))
    .map((field) => [field, made.fields[field] ?? null] as const);
  const to = (Object.keys(was) as (keyof typeof was)[])
    .filter((part) => was[part] !== made[part])
    .map((part) => [part, made[part]] as const);
  if (fields.length + to.length === 0) return;
  play.record<LayoutEvent>({
    type: 'layout-changed',
    id,
    name: made.name,
    to: Object.fromEntries(to),
    fields: Object.fromEntries(fields),
    ...(about && { about }),
  });
}

export function setField(play: OpenPlay, id: string, draft: FieldDraft): void {
  const was = layoutIn(play, id);
  if (draft.id !== undefined) fieldIn(was, draft.id);
  const [made, field] = withField(was, draft, usualSight(play.game.world, id));
  change(play, id, made, { name: field.name, how: draft.id ? 'changed on' : 'added to' });
  renameInValues(play, id, renamer(was, field));
}

export function use(play: OpenPlay, id: string, role: Role): void {
  const { name } = layoutIn(play, id);
  if (play.game.world.uses[role] !== id)
    play.record<LayoutEvent>({ type: 'layout-used', id, name, role });
}

/** A starter that the table has as it came is not added again. */
function useStarter(play: OpenPlay, starter: StarterId, role: Role): void {
  const [made, had] = [
    layoutFrom(STARTERS[starter], role),
    Object.entries(play.game.world.layouts),
  ];
  const [id] = had.find(([, each]) => sameJson(each, made)) ?? [play.newId()];
  const name = freeWord(
    made.name,
    had.map(([, each]) => each.name),
    ' ',
  );
  if (!play.game.world.layouts[id]) addLayout(play, id, { ...made, name });
  use(play, id, role);
}

/** A starter that was only tried would clutter the list, and can be had again. */
function dropIfSpare(play: OpenPlay, id: string): void {
  const [{ uses, monsters }, spare] = [play.game.world, layoutIn(play, id)];
  const worn = [...Object.values(uses), ...Object.values(monsters).map((each) => each.layout)];
  play.everywhere(() => {
    for (const { sheet } of Object.values(play.game.creatures)) worn.push(sheet.layout);
  });
  const isAsItCame = Object.values(STARTERS).some((starter) =>
    ROLES.some((role) => sameJson(layoutFrom(starter, role), spare)),
  );
  if (isAsItCame && !worn.includes(id))
    play.record<LayoutEvent>({ type: 'layout-set', id, name: spare.name, layout: null });
}

export const layoutFeature: Feature<Open, z.infer<(typeof schemas)[number]>, LayoutEvent> = {
  schemas,
  events: layoutEvents,
  commands: {
    'use-starter': gmOnly((play, { starter }) => {
      const before = Object.values(play.game.world.uses);
      play.record<LayoutEvent>({ type: 'starter-used', name: STARTERS[starter].name });
      for (const role of ROLES) useStarter(play, starter, role);
      for (const id of new Set(before)) dropIfSpare(play, id);
    }),
    'add-layout': gmOnly((play, { name, from }) => {
      const model = from ? layoutIn(play, from) : layoutFrom(STARTERS.blank, 'monsters');
      addLayout(play, play.newId(), { ...model, name });
    }),
    'delete-layout': gmOnly((play, { layout: id }) => {
      const [{ name }, { uses }] = [layoutIn(play, id), play.game.world];
      const role = ROLES.find((each) => uses[each] === id);
      if (role) refuse(`${name} is the ${role}’ sheet. Give them another first.`);
      play.record<LayoutEvent>({ type: 'layout-set', id, name, layout: null });
    }),
    'use-layout': gmOnly((play, { layout: id, role }) => use(play, id, role)),
    'set-layout': gmOnly((play, { type: _, layout: id, ...to }) =>
      change(play, id, { ...layoutIn(play, id), ...to }),
    ),
    'set-field': gmOnly((play, { layout: id, field }) => setField(play, id, field)),
    'move-field': gmOnly((play, { layout: id, field: moved, before: next }) => {
      const was = layoutIn(play, id);
      const field = fieldIn(was, moved);
      change(play, id, withFieldMoved(was, field, next), { name: field.name, how: 'moved on' });
    }),
    // What was filled in stays on the sheets, unseen, for an undo or a new field of that name.
    'remove-field': gmOnly((play, { layout: id, field: removed }) => {
      const was = layoutIn(play, id);
      const field = fieldIn(was, removed);
      const bar = barToRemoving(was, field);
      if (bar !== null) refuse(bar);
      change(play, id, withoutField(was, removed), { name: field.name, how: 'removed from' });
    }),
  },
};
