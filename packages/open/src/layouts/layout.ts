// A layout is the empty form that the GM builds. On screen it is called a sheet, like a filled one.
import { cached } from '@dodeca/protocol';

/** What players and spectators get of a pool. */
export const SIGHTS = ['number', 'word', 'nothing'] as const;
export type Sight = (typeof SIGHTS)[number];

export type FieldKind =
  | { kind: 'heading' }
  | { kind: 'number'; start: number }
  | { kind: 'text'; long: boolean }
  | { kind: 'tick' }
  | { kind: 'list' }
  | { kind: 'pool'; start: number; bar: boolean; players: Sight }
  | { kind: 'worked'; formula: string }
  | { kind: 'button'; formula: string };

export type Field = FieldKind & {
  /** Values are kept under it, so it outlasts a change of name. */
  id: string;
  name: string;
  /** What follows the `@` in a formula. */
  key: string;
  /** Its earlier keys, which saved rolls and triggers may still use. */
  formerly?: string[];
  /** Lowest first. A number, so that two fields can be changed and undone apart. */
  place: number;
};

export type PoolField = Extract<Field, { kind: 'pool' }>;

export interface Layout {
  name: string;
  fields: Record<string, Field>;
  /** Past every place that a field has had, so that one whose removal is undone finds its own free. */
  end: number;
  /** The id of the pool that takes damage. At 0 its creature is down. */
  life: string | null;
  /** A formula. */
  initiative: string;
}

export const ROLES = ['heroes', 'monsters'] as const;
export type Role = (typeof ROLES)[number];

export interface Layouts {
  layouts: Record<string, Layout>;
  /** The layout of whoever has none of their own. */
  uses: Record<Role, string>;
  /** The GM has picked a starter, if only the blank one. */
  started?: true;
}

/** What players get of a new pool on this layout, unless the GM says otherwise. */
export const usualSight = ({ uses }: Layouts, id: string): Sight =>
  uses.heroes === id ? 'number' : 'word';

/** In their order. */
export const fieldsOf = cached(({ fields }: Pick<Layout, 'fields'>): Field[] =>
  Object.values(fields).sort((a, b) => a.place - b.place),
);

export const isPool = (field: Field): field is PoolField => field.kind === 'pool';

/** "Hit points" gives `hit_points`. It is empty for a name with no letter in it. */
export const keyFor = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '_')
    .replace(/^\P{L}+|_$/gu, '');

const namesOf = cached((layout: Pick<Layout, 'fields'>) => {
  const fields = fieldsOf(layout).filter(({ kind }) => kind !== 'heading');
  return new Map([
    ...fields.flatMap((field) => (field.formerly ?? []).map((key) => [key, field] as const)),
    ...fields.toReversed().map((field) => [keyFor(field.name), field] as const),
    ...fields.map((field) => [field.key, field] as const),
  ]);
});

/** By its key, or else its name or an earlier key. */
export const fieldNamed = (layout: Pick<Layout, 'fields'>, word: string): Field | undefined =>
  namesOf(layout).get(word.normalize().toLowerCase());
