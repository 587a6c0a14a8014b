// The changes that a layout can take. The builder uses them too, to say what is wrong before it sends.
import { idSchema } from '@dodeca/protocol';
import { renamedIn } from '../formulas/references.ts';
import { type Field, fieldNamed, fieldsOf, keyFor, type Layout, type Sight } from './layout.ts';
import type { FieldDraft } from './schemas.ts';

export const FORMER_KEYS = 5;

/** The first of `word`, `word2`, `word3`… that is not taken. */
export function freeWord(word: string, taken: string[], gap = ''): string {
  let free = word;
  for (let count = 2; taken.includes(free); count++) free = `${word}${gap}${count}`;
  return free;
}

/** For when a gap has been halved so often that no number lies in it. */
function renumbered(layout: Layout, order: Field[]): Layout {
  const fields = order.map((each, at) => [each.id, { ...each, place: layout.end + at }] as const);
  return { ...layout, fields: Object.fromEntries(fields), end: layout.end + order.length };
}

/** It goes before another field, or with null to the end. */
export function withFieldMoved(layout: Layout, field: Field, before: string | null): Layout {
  const others = fieldsOf(layout).filter(({ id }) => id !== field.id);
  const at = others.findIndex(({ id }) => id === before);
  const below = others[at]?.place;
  const above = others[at - 1]?.place;
  const place = below === undefined ? layout.end : ((above ?? below - 2) + below) / 2;
  if (place === above || place === below) return renumbered(layout, others.toSpliced(at, 0, field));
  const fields = { ...layout.fields, [field.id]: { ...field, place } };
  return { ...layout, fields, end: below === undefined ? place + 1 : layout.end };
}

/** A key that the GM has never chosen follows the name. */
function keyOf(layout: Layout, draft: FieldDraft, was: Field | undefined): string {
  if (draft.key !== undefined) return draft.key;
  if (was && (was.name === draft.name || was.key !== keyFor(was.name))) return was.key;
  const others = fieldsOf(layout).filter((field) => field !== was && field.kind !== 'heading');
  return freeWord(
    keyFor(draft.name) || 'field',
    others.map(({ key }) => key),
  );
}

/** Like fields of two layouts get the same id, so a creature that changes its sheet keeps their values. */
function idFor(layout: Layout, key: string): string {
  const id = key.replace(/[^a-z\d]/gu, (sign) => `-${sign.codePointAt(0)?.toString(36) ?? ''}`);
  const fitting = idSchema.safeParse(id.replace(/^-/, '').slice(0, 50)).data ?? 'field';
  return freeWord(fitting, Object.keys(layout.fields), '-');
}

function fieldFrom(layout: Layout, draft: FieldDraft, sight: Sight): Field {
  const was = layout.fields[draft.id ?? ''];
  const key = keyOf(layout, draft, was);
  const id = draft.id ?? idFor(layout, key);
  const formerly = [...new Set(was ? [was.key, ...(was.formerly ?? [])] : [])]
    .filter((each) => each !== key)
    .slice(0, FORMER_KEYS);
  const place = was?.place ?? layout.end;
  const common = { id, key, place, ...(formerly.length > 0 && { formerly }) };
  return draft.kind === 'pool'
    ? { ...draft, ...common, players: draft.players ?? sight }
    : { ...draft, ...common };
}

/** Turns a formula of the layout as it was into one that names the field as it is now. */
export const renamer =
  (was: Layout, { id, key, name }: Field) =>
  (formula: string): string => {
    const old = was.fields[id];
    if (!old || (old.key === key && old.name === name)) return formula;
    return renamedIn(formula, (word) => (fieldNamed(was, word)?.id === id ? key : word));
  };

/** `sight` is for a pool whose draft does not say. The first pool is the one that takes damage. */
export function withField(layout: Layout, draft: FieldDraft, sight: Sight): [Layout, Field] {
  const field = fieldFrom(layout, draft, sight);
  const renamed = renamer(layout, field);
  const fields = Object.values({ ...layout.fields, [field.id]: field }).map((each) =>
    'formula' in each ? { ...each, formula: renamed(each.formula) } : each,
  );
  const isFirstPool =
    field.kind === 'pool' && !fieldsOf(layout).some(({ kind }) => kind === 'pool');
  const life = isFirstPool ? field.id : layout.life;
  return [
    {
      ...layout,
      fields: Object.fromEntries(fields.map((each) => [each.id, each])),
      end: Math.max(layout.end, field.place + 1),
      life: life === field.id && field.kind !== 'pool' ? null : life,
      initiative: renamed(layout.initiative),
    },
    field,
  ];
}

export function withoutField(layout: Layout, id: string): Layout {
  const { [id]: _, ...fields } = layout.fields;
  return { ...layout, fields, life: layout.life === id ? null : layout.life };
}
