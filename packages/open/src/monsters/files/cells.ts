// From what people write in a cell to a field's value.
import { isDate, isNothing, isObject, plainLetters } from '@dodeca/adventuring/public';
import type { Pool } from '../../sheets/sheet.ts';
import type { Written } from './grid.ts';

/** `aside` says what was done to the cell, where that is more than reading it. */
export type Read<Value> = { value: Value; aside?: string } | { fault: string };

export const isBlank = (written: Written): boolean =>
  typeof written === 'string' && isNothing(written);

/** A list's entries, and an object's parts, one after another. */
export function wordsOf(value: unknown): string {
  if (Array.isArray(value))
    return value
      .map(wordsOf)
      .filter(Boolean)
      .join(value.some(isObject) ? '\n' : ', ');
  if (isObject(value)) return Object.values(value).map(wordsOf).filter(Boolean).join(', ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** As in `"ac": [15]` and `"armor_class": [{"type": "natural", "value": 15}]`. */
function scalarOf(written: Written): string | number {
  const first: unknown = Array.isArray(written) ? written[0] : written;
  const inner = isObject(first)
    ? Object.values(first).find((each) => typeof each === 'number')
    : first;
  if (typeof inner === 'number') return inner;
  // "1½" would become "11⁄2".
  const spaced = wordsOf(inner ?? first).replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, ' ');
  return plainLetters(spaced)
    .replace(/[−–]/g, '-')
    .replace('⁄', '/')
    .replace(/^'/, '')
    .replace(/\s+/g, ' ');
}

const FIGURES =
  /^([+-]?) ?(\d+ \d+\/\d+|\d+ ?\/ ?\d+|\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?|[.,]?\d(?:[\d.,]*\d)?(?:e[+-]?\d+)?)(.*)$/;
/** What may follow a number: "(natural armour)", "ft.", "%". */
const REMARK = /^ ?(?:[([%*'"’]|,? ?(?!d ?[\d%])\p{L})/u;
const DICE = /^(\d*) ?d ?(\d+)(?: ?([+-]) ?(\d+))?(?: ?\((\d+)\))?$/;

/** Null where it could be either of two numbers. */
function valueOf(figures: string): number | null {
  const [, whole = 0, over, under] = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/.exec(figures) ?? [];
  if (over) return Number(whole) + Number(over) / Number(under);
  if (/^[1-9]\d{0,2}\.\d{3}$|^[1-9],000$/.test(figures)) return null;
  if (/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(figures))
    return Number(figures.replaceAll(',', ''));
  const isGrouped = /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/.test(figures);
  return Number(figures.replace(isGrouped ? /\./g : /[ '’]/g, '').replace(',', '.'));
}

export function numberFrom(written: Written): Read<number> {
  const text = scalarOf(written);
  if (typeof text === 'number') return { value: text };
  if (isDate(text))
    return {
      fault:
        'is a date, which a spreadsheet makes of 1/2 or 7/12. Format the column as text, and type it again',
    };
  const [, sign, figures = 'none', rest = ''] = FIGURES.exec(text) ?? [];
  const value = valueOf(figures);
  if (value === null)
    return {
      fault:
        'could be thousands or decimals. Write it with no separator, or with two decimals at most',
    };
  if (!Number.isFinite(value) || (rest && !REMARK.test(rest))) return { fault: 'must be a number' };
  return {
    value: sign === '-' ? -value : value,
    ...(rest && { aside: 'only the number is kept' }),
  };
}

/** Of "14 (+2)", a modifier is the part in brackets. */
export const modifierFrom = (written: Written): Read<number> =>
  numberFrom(/^\d+ ?\(([+-]\d+)\)$/.exec(String(scalarOf(written)))?.[1] ?? written);

export function poolFrom(written: Written): Read<Pool> {
  const text = String(scalarOf(written));
  const [, now, most] = /^(\d+) ?(?:\/|of) ?(\d+)$/.exec(text) ?? [];
  if (now) return { value: { now: Number(now), most: Number(most) } };
  const [, count, sides, sign, extra = 0, stated] = DICE.exec(text) ?? [];
  const average =
    (Number(count === '' ? 1 : count) * (Number(sides) + 1)) / 2 + Number(`${sign ?? ''}${extra}`);
  const read = !sides
    ? numberFrom(written)
    : stated
      ? { value: Number(stated), aside: 'only the number is kept' }
      : { value: Math.max(1, Math.floor(average)), aside: 'dice are taken at their average' };
  return 'fault' in read ? read : { ...read, value: { now: read.value, most: read.value } };
}

export function tickFrom(written: Written): Read<boolean> {
  const text = plainLetters(wordsOf(written)).replace(/\ufe0f/g, '');
  if (/^(?:y|yes|x|×|t|true|on|1(?:[.,]0+)?|[✓✔☑☒✅])$/u.test(text)) return { value: true };
  return /^(?:n|no|f|false|off|0(?:[.,]0+)?|☐)$/.test(text)
    ? { value: false }
    : { fault: 'must be yes or no' };
}
