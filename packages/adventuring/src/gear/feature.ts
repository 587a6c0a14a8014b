import type { Feature } from '../assembly/feature.ts';
import { dropItem } from '../trade/looting.ts';
import { burnOut } from './burning.ts';
import { type GearCommand, gearSchemas } from './commands.ts';
import { keepItemsInUse, liftCurse } from './curses.ts';
import { type GearEvent, gearEvents } from './events.ts';
import { identifyItem, noteItem, putItem, setStack } from './granting.ts';
import { GearHandlers } from './handlers.ts';
import { doChore, giveGold, giveItem, renameItem } from './handling.ts';
import { Hands } from './hands.ts';
import { keepPacksInStep, takeGold, takeItem } from './hirelings.ts';
import type { KitSource, WithGear } from './play.ts';
import { quickThings } from './quick-things.ts';
import { trials } from './trials.ts';
import { useItem } from './using.ts';

export function gearFeature(kits: KitSource): Feature<WithGear, GearCommand, GearEvent> {
  const handle = new GearHandlers(kits);
  return {
    schemas: gearSchemas,
    commands: {
      'do-chore': handle.byHand((hands, { stack, chore }) => doChore(hands, stack, chore)),
      'use-item': handle.byHand((hands, { stack, on }) => useItem(hands, stack, on)),
      'drop-item': handle.byHand((hands, { stack, count }) => dropItem(hands, stack, count)),
      'give-item': handle.byHand((hands, { stack, count, to }) =>
        giveItem(hands, stack, count, to),
      ),
      'give-gold': handle.byHand((hands, { amount, to }) => giveGold(hands, amount, to)),
      'take-item': handle.byHand((hands, { stack, count, from }) =>
        takeItem(hands, stack, count, from),
      ),
      'take-gold': handle.byHand((hands, { amount, from }) => takeGold(hands, amount, from)),
      'rename-item': handle.byHand((hands, { stack, name }) => renameItem(hands, stack, name)),
      'put-item': handle.byGm(putItem),
      'set-stack': handle.byGm(setStack),
      'note-item': handle.byGm(noteItem),
      'identify-item': handle.byGm(identifyItem),
      'lift-curse': handle.byGm((play, { creature, stack }) =>
        liftCurse(new Hands(play, creature), stack),
      ),
    },
    events: gearEvents,
    options: (creature, world) => [
      ...trials(kits.kitOf(world), creature, true),
      ...quickThings(kits.kitOf(world), creature),
    ],
    deeds: (creature, world, timing) =>
      timing === 'between-fights' ? trials(kits.kitOf(world), creature, false) : [],
    upkeep(play) {
      keepPacksInStep(play);
      keepItemsInUse(play);
      burnOut(handle.kitted(play));
    },
  };
}
