import type { CreatureId } from '@dodeca/protocol';
import type { Arrow } from '../../map/drawing/pieces.ts';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Choices } from '../planning/choices.ts';

/** Dashed for plans and for the choice being made, solid for the turn that was just played. */
export function arrowsOf(top: Tabletop, { hero, monsters }: Choices): Arrow[] {
  const { fight, table } = top;
  const aims = new Map<CreatureId, { targets: CreatureId[]; planned: boolean }>();
  for (const [id, { plan, acted }] of Object.entries(fight?.combatants ?? {})) {
    const due = plan && !acted && table.creatures[id]?.footing === 'standing';
    if (due) aims.set(id, { targets: plan.targets, planned: true });
  }
  if (hero.open && hero.hero) {
    aims.set(hero.hero.id, { targets: hero.targets.map(({ id }) => id), planned: true });
  }
  if (monsters.chosen[0]) {
    for (const { id } of monsters.takers)
      aims.set(id, { targets: monsters.chosen.map((each) => each.id), planned: true });
  }
  if (fight?.acting?.targets.length) {
    aims.set(fight.acting.creature, { targets: fight.acting.targets, planned: false });
  }
  return top.creatures([...aims.keys()]).flatMap(({ id, side }) => {
    const { targets = [], planned = true } = aims.get(id) ?? {};
    return targets.filter((to) => to !== id).map((to) => ({ from: id, to, side, planned }));
  });
}
