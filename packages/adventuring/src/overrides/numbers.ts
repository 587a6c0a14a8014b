import type { Vitals } from '../health/health.ts';
import { type Bounds, whole } from './bounds.ts';

/** A number on a sheet that the GM can set. */
export interface Settable<Sheet> extends Bounds {
  name: string;
  /** Null for a creature that does not have it. */
  read(sheet: Sheet): number | null;
  write(sheet: Sheet, value: number): void;
}

/** A field that one kind of creature has, if `has` says so. */
export const numberOn = <Sheet, Key extends string>(
  has: (sheet: Sheet) => sheet is Sheet & Record<NoInfer<Key>, number>,
  key: Key,
  name: string,
  bounds: Bounds,
): Settable<Sheet> => ({
  name,
  ...bounds,
  read: (sheet) => (has(sheet) ? sheet[key] : null),
  write: (sheet, value) => Object.assign(sheet as object, { [key]: value }),
});

export const VITAL_NUMBERS: Record<'hp' | 'max-hp', Settable<Vitals>> = {
  hp: {
    name: 'HP',
    ...whole(-9999, 9999),
    read: ({ hp }) => hp,
    write: (sheet, value) => (sheet.hp = value),
  },
  'max-hp': {
    name: 'Maximum HP',
    ...whole(1, 9999),
    read: ({ maxHp }) => maxHp,
    write: (sheet, value) => (sheet.maxHp = value),
  },
};
