// The monsters of one sheet, as a file that imports back.
import { csvOf, monstersJson } from '@dodeca/adventuring/public';
import { sameJson } from '@dodeca/protocol';
import { Filler } from '../../formulas/filler.ts';
import type { Field, Layout } from '../../layouts/layout.ts';
import { numberIn, poolIn, rowsIn, textIn, type Values } from '../../sheets/sheet.ts';
import type { Monster } from '../../world.ts';
import { type Entry, entriesFrom } from './lists.ts';
import { filledFields, OWN_COLUMNS, type OwnColumn } from './matching.ts';

type Exported = string | number | boolean | Entry[] | undefined;

function exported(values: Values, field: Field): Exported {
  if (values[field.id] === undefined && !('start' in field)) return undefined;
  if (field.kind === 'text') return textIn(values, field);
  if (field.kind === 'tick') return numberIn(values, field) === 1;
  if (field.kind === 'list') return rowsIn(values, field).map(({ text, roll }) => ({ text, roll }));
  if (field.kind !== 'pool') return numberIn(values, field);
  const { now, most } = poolIn(values, field);
  return now === most ? most : `${now}/${most}`;
}

/** A field whose name another column has is headed by its key. */
function columnsOf(layout: Layout): [title: string, of: (monster: Monster) => Exported][] {
  const own = (part: OwnColumn): [string, (monster: Monster) => Exported] => [
    OWN_COLUMNS[part].title,
    (monster) => monster[part],
  ];
  const fields = filledFields(layout);
  const names = [...Object.keys(OWN_COLUMNS), ...fields.map(({ name }) => name.toLowerCase())];
  const titleOf = ({ name, key }: Field): string =>
    names.filter((each) => each === name.toLowerCase()).length > 1 ? `@${key}` : name;
  return [
    own('name'),
    ...fields.map((field): [string, (monster: Monster) => Exported] => [
      titleOf(field),
      ({ values }) => exported(values, field),
    ]),
    ...(['flavour', 'picture', 'alias'] as const).map(own),
  ];
}

export function exportOf(monsters: Monster[], layout: Layout, format: 'csv' | 'json'): string {
  const [columns, filler] = [columnsOf(layout), Filler.onTrial(layout)];
  if (format === 'json')
    return monstersJson(
      monsters.map((monster) =>
        Object.fromEntries(columns.map(([title, of]) => [title, of(monster)])),
      ),
    );

  /** A list has a row on each line, or is JSON if those would be read as something else. */
  function cellOf(value: Exported): Exclude<Exported, boolean> {
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (!Array.isArray(value)) return value;
    const lines = value.map(({ text, roll }) => (roll ? `${text}: ${roll}` : text)).join('\n');
    return sameJson(entriesFrom(lines, filler), value) ? lines : value;
  }
  return csvOf([
    columns.map(([title]) => title),
    ...monsters.map((monster) => columns.map(([, of]) => cellOf(of(monster)))),
  ]);
}
