// Which of its abilities a creature that is left to itself could use, and on whom.
import type { Choice, Situation } from '@dodeca/engine';
import type { ActionOption } from '@dodeca/protocol';
import { isKindly } from '../abilities/ability.ts';
import { heldFor } from '../abilities/held.ts';
import type { Bearer, WithAbilities } from '../abilities/rules.ts';
import { ABILITY_WEIGHTS, worthOn } from './worth.ts';

/** An area is taken to catch this many. */
const UNDER_AN_AREA = 3;

/** One for each ability that is open to it as its turn. `marks` are its enemies, the likeliest first. */
export function abilityIdeas(
  { actor, friends, enemies }: Situation<WithAbilities['sheet']>,
  open: ActionOption[],
  marks: Bearer[],
): (Choice & { worth: number })[] {
  return heldFor(actor.sheet, 'turn').flatMap(({ key, ability }) => {
    if (!open.some(({ id }) => id === key)) return [];
    const { name, to, does, area, most = area ? UNDER_AN_AREA : 1 } = ability;
    const standing = friends.filter(({ sheet }) => sheet.hp > 0);
    const reach = {
      self: [actor],
      foes: enemies,
      friends: standing,
      other: isKindly(does) ? standing : marks,
    }[to];
    const chosen = reach
      .map(({ id, sheet }) => ({ id, worth: worthOn(ABILITY_WEIGHTS, does, name, sheet) }))
      .filter(({ worth }) => worth > 0)
      .slice(0, to === 'other' ? most : undefined);
    const worth = chosen.reduce((sum, each) => sum + each.worth, 0);
    const targets = to === 'other' ? chosen.map(({ id }) => id) : [];
    return worth > 0 ? { action: key, targets, worth } : [];
  });
}
