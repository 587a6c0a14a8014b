import type { SheetView } from '@dodeca/protocol';
import { Filler } from '../formulas/filler.ts';
import { type Field, fieldsOf, isPool, type Layout, type Layouts } from '../layouts/layout.ts';
import { gauged, sightOf } from './health.ts';
import {
  layoutIdOf,
  layoutOf,
  numberIn,
  poolIn,
  rowsIn,
  type Sheet,
  textIn,
  type Value,
} from './sheet.ts';

export interface OpenSheetView extends SheetView {
  layout: string;
  /** For players, who are sent no layouts. The GM finds them in the world. */
  fields?: Layout['fields'];
  /**
   * By the fields' ids, each of its field's kind. A pool is a word where players get no more. A
   * worked field is absent if it cannot be worked out, or rests on such a pool.
   */
  values: Record<string, Value>;
  light: number;
}

/** Whether players, who may read the sheet, are kept from the numbers of any of these pools. */
export const restsOnSecret = (sheet: Sheet, pools: Field[]): boolean =>
  pools.some((pool) => isPool(pool) && sightOf(sheet, pool, true, false) !== 'number');

export function sheetView({ sheet }: { sheet: Sheet }, world: Layouts, gm: boolean): OpenSheetView {
  const [layout, { values }] = [layoutOf(sheet, world), sheet];
  const filler = new Filler(layout, values);

  function valueOf(field: Field): Value | undefined {
    if (field.kind === 'number') return numberIn(values, field);
    if (field.kind === 'tick') return numberIn(values, field) === 1;
    if (field.kind === 'text') return textIn(values, field);
    if (field.kind === 'list') return rowsIn(values, field);
    if (field.kind === 'pool') {
      const [pool, sight] = [poolIn(values, field), sightOf(sheet, field, true, gm)];
      return sight === 'number' ? pool : gauged(pool, field.id === layout.life, sight).word;
    }
    const worked = field.kind === 'worked' ? filler.worked(field) : null;
    return worked && (gm || !restsOnSecret(sheet, worked.pools)) ? worked.value : undefined;
  }

  const fields = fieldsOf(layout).filter(
    (field) => !isPool(field) || sightOf(sheet, field, true, gm) !== 'nothing',
  );
  const shown = fields.flatMap((field) => {
    const value = valueOf(field);
    return value === undefined ? [] : [[field.id, value] as const];
  });
  // What a field starts at is what every untouched sheet holds.
  const bare = fields.map(
    (field) => [field.id, 'start' in field ? { ...field, start: 0 } : field] as const,
  );
  return {
    title: gm ? layout.name : '',
    layout: layoutIdOf(sheet, world),
    ...(!gm && { fields: Object.fromEntries(bare) }),
    values: Object.fromEntries(shown),
    light: sheet.light,
  };
}
