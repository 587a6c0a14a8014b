// A formula can also stand in a text or a row of a list, on any sheet and in the bestiary.
import { sameJson } from '@dodeca/protocol';
import type { SheetEvent } from '../sheets/events.ts';
import { layoutIdOf, type Value, type Values } from '../sheets/sheet.ts';
import type { OpenPlay } from '../world.ts';

type Renamer = (formula: string) => string;

function renamedValue(value: Value, renamed: Renamer): Value {
  if (typeof value === 'string') return renamed(value);
  return Array.isArray(value) ? value.map((row) => ({ ...row, roll: renamed(row.roll) })) : value;
}

/** Null if none of them changes. */
function renamedValues(values: Values, renamed: Renamer): Values | null {
  const changed = Object.entries(values)
    .map(([id, value]) => [id, renamedValue(value, renamed)] as const)
    .filter(([id, value]) => !sameJson(value, values[id]));
  return changed.length > 0 ? Object.fromEntries(changed) : null;
}

export function renameInValues(play: OpenPlay, layout: string, renamed: Renamer): void {
  const { world } = play.game;
  for (const [monster, { layout: own, values: old }] of Object.entries(world.monsters)) {
    const isOfIt = layoutIdOf({ role: 'monsters', layout: own }, world) === layout;
    const values = isOfIt && renamedValues(old, renamed);
    if (values) play.record<SheetEvent>({ type: 'formulas-renamed', monster, values });
  }
  play.everywhere(() => {
    for (const { id: creature, sheet } of Object.values(play.game.creatures)) {
      const values = layoutIdOf(sheet, world) === layout && renamedValues(sheet.values, renamed);
      if (values) play.record<SheetEvent>({ type: 'formulas-renamed', creature, values });
    }
  });
}
