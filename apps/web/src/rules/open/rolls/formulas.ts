// Formulas, as a browser can work them out from the sheet that it was sent.
import { type Field, Filler, type Values } from '@dodeca/open/public';
import type { CreatureView } from '@dodeca/protocol';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { fieldsOn, sheetOf } from '../open-table.ts';

export const layoutWith = (fields: Field[]): { fields: Record<string, Field> } => ({
  fields: Object.fromEntries(fields.map((each) => [each.id, each])),
});

export interface Preview {
  /** As the dice take it. Empty where there is a problem. */
  plain: string;
  problem: string;
}

export function preview(filler: Filler, formula: string): Preview {
  const filled = filler.fill(formula);
  if (!filled.ok) return { plain: '', problem: filled.reason };
  return {
    plain: filled.formula.text.replaceAll(/\+\((-[\d.]+)\)(?=$|[ +-])/g, '$1'),
    problem: '',
  };
}

/** Tells the pools whose numbers this browser was not sent. */
export const isWordIn =
  (values: Values) =>
  ({ id }: Field): boolean =>
    typeof values[id] === 'string';

/** None where this seat may not read its sheet. */
export function fieldsOfCreature(top: Tabletop, creature: CreatureView): Field[] {
  const sheet = sheetOf(creature);
  return sheet ? fieldsOn(top, sheet) : [];
}

export function previewFor(top: Tabletop, creature: CreatureView, formula: string): Preview {
  const values = sheetOf(creature)?.values ?? {};
  const filler = new Filler(layoutWith(fieldsOfCreature(top, creature)), values, isWordIn(values));
  return preview(filler, formula);
}

/** The first of each name. */
export const distinct = <Named extends { name: string }>(all: Named[]): Named[] =>
  all.filter(({ name }, index) => all.findIndex((each) => each.name === name) === index);
