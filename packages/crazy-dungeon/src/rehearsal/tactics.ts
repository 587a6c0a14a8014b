import type { Creature, Situation, Tactics } from '@dodeca/engine';
import type { Sheet } from '../creatures/sheet.ts';
import type { World } from '../world.ts';

/** Heroes gang up on the weakest; monsters go for anyone. */
function targets({ actor, enemies, dice }: Situation<Sheet, World>): Creature<Sheet>[] {
  if (actor.sheet.kind === 'hero') return enemies.toSorted((a, b) => a.sheet.hp - b.sheet.hp);
  return enemies.length > 0 ? enemies.slice(dice(enemies.length) - 1) : [];
}

export const tactics: Tactics<Sheet, World> = {
  assumptions: ['Heroes gang up on the weakest foe. Monsters pick their targets at random.'],
  plan(situation, open) {
    const option = open.find(({ takes, friendly }) => takes === 'target' && !friendly);
    const ids = targets(situation).map(({ id }) => id);
    return option && ids[0] ? { action: option.id, targets: ids.slice(0, option.most ?? 1) } : null;
  },
  answer(situation, { options, fallback }, order) {
    const wanted = order ? order.targets.at(-1) : targets(situation)[0]?.id;
    return options.find(({ id }) => id === wanted)?.id ?? fallback;
  },
};
