import type { CreatureView } from '@dodeca/protocol';
import type { HeroView } from '@dodeca/x-dice/public';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { sheetOf } from '../x-table.ts';

export interface Maker {
  creature: CreatureView;
  sheet: HeroView;
}

/** The Magic Users that this seat may speak for, and anyone else with work in hand. */
export const makersAt = (top: Tabletop): Maker[] =>
  (top.gm ? top.heroes : top.mine).flatMap((creature) => {
    const sheet = sheetOf(creature);
    if (sheet?.kind !== 'hero' || creature.footing === 'dead') return [];
    return sheet.saved.levels['magic-user'] || sheet.project ? { creature, sheet } : [];
  });
