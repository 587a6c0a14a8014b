import { ifReadable, onSheet, type RuleEvents } from '@dodeca/adventuring';
import { amend, copyOf } from '@dodeca/engine';
import { type CreatureId, housekeeping, strong } from '@dodeca/protocol';
import type { World } from '../world.ts';
import type { Gauges, Sheet, Value, Values } from './sheet.ts';

export type SheetEvent =
  /** `told` goes on from the creature's name. */
  | {
      type: 'value-set';
      creature: CreatureId;
      field: string;
      value: Value;
      told: string;
      secret?: true;
    }
  | { type: 'formulas-renamed'; creature?: CreatureId; monster?: string; values: Values }
  | { type: 'gauges-copied'; creatures: CreatureId[]; gauges: Gauges }
  | { type: 'layout-given'; creature: CreatureId; layout: string | null; name: string }
  | { type: 'light-set'; creature: CreatureId; light: number };

export const sheetEvents: RuleEvents<SheetEvent, Sheet, World> = {
  'value-set': {
    evolve: onSheet((sheet, { field, value }) => (sheet.values[field] = copyOf(value))),
    tell: ifReadable(({ name }, { told, secret }, { gm }) =>
      secret && !gm ? null : { ...housekeeping(strong(name), told), ownWords: true },
    ),
  },
  'formulas-renamed': {
    evolve({ creatures, world }, { creature = '', monster = '', values }) {
      const holder = creatures[creature]?.sheet ?? world.monsters[monster];
      if (holder) amend(holder.values, values);
    },
  },
  'gauges-copied': {
    evolve({ creatures }, { creatures: ids, gauges }) {
      for (const { sheet } of ids.flatMap((id) => creatures[id] ?? []))
        sheet.gauges = copyOf(gauges);
    },
  },
  'layout-given': {
    evolve: onSheet((sheet, { layout }) => amend(sheet, { layout })),
    tell: ifReadable((who, { name }, { gm }) =>
      gm ? housekeeping(strong(who.name), ` has the sheet ${name}`) : null,
    ),
  },
  'light-set': {
    evolve: onSheet((sheet, { light }) => (sheet.light = light)),
    tell: ifReadable(({ name }, { light }) => ({
      line: [strong(name), light > 0 ? ' carries a light' : ' puts out the light'],
    })),
  },
};
