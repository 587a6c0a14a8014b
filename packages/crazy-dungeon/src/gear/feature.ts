import { gmOnly } from '@dodeca/adventuring';
import type { Feature } from '../feature.ts';
import { dropItem } from '../trade/looting.ts';
import { burnOut } from './burning.ts';
import type { GearCommand } from './commands.ts';
import { noteItem, putItem, setStack } from './granting.ts';
import { doChore, giveGold, giveItem, renameItem } from './handling.ts';
import { quickThings } from './quick-things.ts';
import { useItem } from './using.ts';
import { byHand } from './hands.ts';

export const gear: Feature<GearCommand> = {
  handlers: {
    'do-chore': byHand((hands, { stack, chore }) => doChore(hands, stack, chore)),
    'use-item': byHand((hands, { stack, on }) => useItem(hands, stack, on)),
    'drop-item': byHand((hands, { stack, count }) => dropItem(hands, stack, count)),
    'give-item': byHand((hands, { stack, count, to }) => giveItem(hands, stack, count, to)),
    'give-gold': byHand((hands, { amount, to }) => giveGold(hands, amount, to)),
    'rename-item': byHand((hands, { stack, name }) => renameItem(hands, stack, name)),
    'put-item': { access: gmOnly, decide: putItem },
    'set-stack': { access: gmOnly, decide: setStack },
    'note-item': { access: gmOnly, decide: noteItem },
  },
  procedures: {},
  options: quickThings,
  upkeep: burnOut,
};
