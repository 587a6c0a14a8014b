// A field while it is being typed.
import {
  draftSchema,
  type Field,
  type FieldDraft,
  keyFor,
  type Layout,
  problemWith,
  type Sight,
  withField,
} from '@dodeca/open/public';
import { type Faults, faultsOf } from '../../adventuring/abilities/faults.ts';

/** It has the parts of every kind, so that trying another kind loses none. */
export interface TypedField {
  kind: Field['kind'];
  name: string;
  /** Null until the GM types one. */
  key: string | null;
  start: string;
  long: boolean;
  bar: boolean;
  /** Null for what is usual on its sheet. */
  players: Sight | null;
  formula: string;
}

export const BLANK: TypedField = {
  kind: 'number',
  name: '',
  key: null,
  start: '',
  long: false,
  bar: true,
  players: null,
  formula: '',
};

export const typedFrom = (field: Field): TypedField => ({
  ...BLANK,
  kind: field.kind,
  name: field.name,
  ...('start' in field && { start: String(field.start) }),
  ...('formula' in field && { formula: field.formula }),
  ...(field.kind === 'text' && { long: field.long }),
  ...(field.kind === 'pool' && { bar: field.bar, players: field.players }),
});

export const hasFormula = ({ kind }: TypedField): boolean => kind === 'worked' || kind === 'button';

/** The parts that were typed since `base`, over whatever someone else has made of the others. */
export const merged = (typed: TypedField, base: TypedField, saved: TypedField): TypedField => ({
  ...saved,
  ...Object.fromEntries(
    Object.entries(typed).filter(([part, value]) => value !== base[part as keyof TypedField]),
  ),
});

function partsOf(typed: TypedField): object {
  const { kind, long, bar, players, formula } = typed;
  const written = typed.start.trim().replace('−', '-');
  const start = written ? Number(written) : undefined;
  if (kind === 'number') return { start };
  if (kind === 'text') return { long };
  if (kind === 'pool') return { start, bar, players: players ?? undefined };
  return hasFormula(typed) ? { formula } : {};
}

export interface Attempt {
  /** What is wrong with each part by itself. */
  faults: Faults;
  /** Why the sheet could not have it. */
  problem: string | null;
  /** The key that it would get, once its parts are sound. */
  key?: string;
  /** If nothing is wrong: what to send, and what that would make. */
  sound?: { draft: FieldDraft; layout: Layout; field: Field };
}

/** Without an `id` it is a new field. */
export function attempt(was: Layout, typed: TypedField, sight: Sight, id?: string): Attempt {
  const { kind, name } = typed;
  // A key that was emptied goes back to following the name.
  const key = typed.key?.trim() === '' ? keyFor(name) || undefined : (typed.key ?? undefined);
  const parsed = draftSchema.safeParse({ id, kind, name, key, ...partsOf(typed) });
  if (!parsed.success) return { faults: faultsOf(parsed), problem: null };
  const [layout, field] = withField(was, parsed.data, sight);
  const problem = problemWith(layout);
  const own = `${field.name}: `;
  return {
    faults: {},
    problem: problem?.startsWith(own) ? problem.slice(own.length) : problem,
    key: field.key,
    ...(problem === null && { sound: { draft: parsed.data, layout, field } }),
  };
}
