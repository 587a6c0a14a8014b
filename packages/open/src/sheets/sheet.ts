// What is filled in for one creature.
import { cached, type Modifier } from '@dodeca/protocol';
import {
  type Field,
  fieldsOf,
  isPool,
  type Layout,
  type Layouts,
  type PoolField,
  type Role,
} from '../layouts/layout.ts';

export interface Pool {
  now: number;
  most: number;
}

export interface Row {
  id: string;
  text: string;
  /** A formula, or nothing. */
  roll: string;
}

export type Value = number | string | boolean | Pool | Row[];

/** By the fields' ids. One that was never filled in is absent, and a removed field's stays. */
export type Values = Record<string, Value>;

export interface Condition {
  name: string;
  /** How many of its creature's turns it will yet see out. Null lasts until it is taken off. */
  rounds: number | null;
  /** It came during the creature's own turn, which does not count. */
  fresh?: true;
}

/** A layout's pools, in their order. */
export interface Gauges {
  pools: PoolField[];
  life: string | null;
}

export interface Sheet {
  role: Role;
  /** Without one, or if that is deleted, it has the layout of its role. */
  layout?: string | undefined;
  values: Values;
  /** A copy from its layout, since the engine asks after its health with no world at hand. */
  gauges: Gauges;
  conditions: Record<string, Condition>;
  /** The radius of the light that it carries, in cells. */
  light: number;
  /** What the GM has added in a correction, until that is played. */
  missed: Record<string, Modifier>;
}

type Wearer = Pick<Sheet, 'role' | 'layout'>;

export const layoutIdOf = ({ role, layout = '' }: Wearer, { layouts, uses }: Layouts): string =>
  Object.hasOwn(layouts, layout) ? layout : uses[role];

export const layoutOf = (wearer: Wearer, world: Layouts): Layout =>
  world.layouts[layoutIdOf(wearer, world)] as Layout;

export const gaugesOf = cached((layout: Layout): Gauges => ({
  pools: fieldsOf(layout).filter(isPool),
  life: layout.life,
}));

export const newSheet = (wearer: Wearer, values: Values, world: Layouts): Sheet => ({
  role: wearer.role,
  ...(wearer.layout !== undefined && { layout: wearer.layout }),
  values,
  gauges: gaugesOf(layoutOf(wearer, world)),
  conditions: {},
  light: 0,
  missed: {},
});

// A field may have changed its kind since it was filled in, so each of these makes do with any value.

const isPoolValue = (value: Value | undefined): value is Pool =>
  typeof value === 'object' && !Array.isArray(value);

/** Also of a tick, which is 1 or 0. */
export function numberIn(values: Values, field: Field): number {
  const value = values[field.id];
  const number = isPoolValue(value)
    ? value.now
    : value === '' || Array.isArray(value)
      ? NaN
      : Number(value);
  if (field.kind === 'tick') return number ? 1 : 0;
  return Number.isFinite(number) ? number : 'start' in field ? field.start : 0;
}

export function poolIn(values: Values, field: PoolField): Pool {
  const value = values[field.id];
  if (isPoolValue(value)) return value;
  const most = Math.max(0, Math.round(numberIn(values, field)));
  return { now: most, most };
}

export function textIn(values: Values, { id }: Field): string {
  const value = values[id] ?? '';
  if (Array.isArray(value)) return value.map(({ text }) => text).join('\n');
  return String(isPoolValue(value) ? value.now : value);
}

export function rowsIn(values: Values, field: Field): Row[] {
  const value = values[field.id];
  if (Array.isArray(value)) return value;
  const lines = textIn(values, field).split('\n').filter(Boolean);
  return lines.map((text, index) => ({ id: `line-${index}`, text, roll: '' }));
}
