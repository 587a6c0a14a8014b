import type { Feature } from '../assembly/feature.ts';
import { dropItem } from '../trade/looting.ts';
import { burnOut } from './burning.ts';
import { type GearCommand, gearSchemas } from './commands.ts';
import { type GearEvent, gearEvents } from './events.ts';
import { noteItem, putItem, setStack } from './granting.ts';
import { GearHandlers } from './handlers.ts';
import { doChore, giveGold, giveItem, renameItem } from './handling.ts';
import { keepPacksInStep, takeGold, takeItem } from './hirelings.ts';
import type { KitSource, WithGear } from './play.ts';
import { quickThings } from './quick-things.ts';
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
    },
    events: gearEvents,
    options: (creature, world) => quickThings(kits.kitOf(world), creature),
    upkeep(play) {
      keepPacksInStep(play);
      burnOut(handle.kitted(play));
    },
  };
}
