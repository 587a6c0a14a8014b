// What filling in a field makes of its value, at the table or in a form.
import { type Field, isPool } from '../layouts/layout.ts';
import { type Pool, poolIn, type Row, rowsIn, type Values } from './sheet.ts';

export type FieldChange = { field: string } & (
  | { type: 'set-value'; value: number | string | boolean }
  | { type: 'set-pool'; now?: number | undefined; most?: number | undefined }
  | { type: 'set-row'; row: Row }
  | { type: 'remove-row'; row: string }
);

/** A full pool stays full as its maximum changes, which is how a new one is filled in. */
export const poolWith = (was: Pool, now: number | undefined, most = was.most): Pool => ({
  now: now ?? (was.now === was.most ? most : Math.min(was.now, most)),
  most,
});

export const rowsWith = (rows: Row[], row: Row): Row[] =>
  rows.some(({ id }) => id === row.id)
    ? rows.map((each) => (each.id === row.id ? row : each))
    : [...rows, row];

export function withChange(values: Values, fields: Field[], change: FieldChange): Values {
  const field = fields.find(({ id }) => id === change.field);
  if (!field) return values;
  switch (change.type) {
    case 'set-value':
      return { ...values, [field.id]: change.value };
    case 'set-pool':
      return isPool(field)
        ? { ...values, [field.id]: poolWith(poolIn(values, field), change.now, change.most) }
        : values;
    case 'set-row':
      return { ...values, [field.id]: rowsWith(rowsIn(values, field), change.row) };
    case 'remove-row':
      return { ...values, [field.id]: rowsIn(values, field).filter(({ id }) => id !== change.row) };
  }
}
