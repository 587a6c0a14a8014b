import { footing } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { Sheet } from '../creatures/sheet.ts';
import type { Offer } from '../feature.ts';
import { Hands } from '../gear/hands.ts';
import { gaining } from '../gear/prospects.ts';
import { quickOption } from '../gear/quick-things.ts';
import { handful, labelOf, stacksOf } from '../gear/stacks.ts';
import { pickUpId } from '../gear/turn-ids.ts';
import type { World } from '../world.ts';
import { claimItem } from './looting.ts';
import { pilesOf } from './trade.ts';

/** In a fight, taking one thing from a pile is a turn. */
export function pickingUp({ name, sheet }: Creature<Sheet>, { trade, options }: World): Offer[] {
  if (sheet.kind !== 'hero') return [];
  const holder = { name, footing: footing(sheet), fighting: false, bearer: sheet };
  return pilesOf(trade).flatMap(([pile, { name: where, shown, lots }]) =>
    stacksOf(shown ? lots : []).map(({ id, lot }): Offer => {
      const count = handful(lot);
      const tooHeavy = gaining(holder, [{ ...lot, count }], null, options).barred !== null;
      return {
        option: {
          ...quickOption('Pick up', lot, labelOf(lot, count)),
          id: pickUpId(pile, id),
          summary: where,
          barred: tooHeavy ? 'No room in the pack' : null,
        },
        act: (play, { actor }) =>
          claimItem(new Hands(play, actor.id, tooHeavy ? 'allowed turn' : 'turn'), pile, id, count),
      };
    }),
  );
}
