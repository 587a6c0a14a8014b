import type { CreatureView } from '@dodeca/protocol';
import type { HeroView } from '@dodeca/x-dice/public';
import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
import type { Tool } from '../../session/rule-set-ui.ts';
import type { Tabletop } from '../../session/tabletop.svelte.ts';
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

export const wandTool: Tool = {
  name: 'Wands and staves',
  icon: WandSparkles,
  width: 560,
  shownTo: (top) => makersAt(top).length > 0,
  call(top) {
    for (const {
      creature,
      sheet: { project },
    } of top.fight ? [] : makersAt(top)) {
      if (project?.readyAt !== null) continue;
      if (!project.terms && top.gm) return `Price ${creature.name}’s ${project.name}`;
      if (project.terms && top.isMine(creature)) return `The ${project.name} has a price`;
    }
    return null;
  },
  load: () => import('./Wands.svelte'),
};
