import { type CreatureView, type FightView, isHero } from '@dodeca/protocol';
import Dices from '@lucide/svelte/icons/dices';
import type { MenuItem } from '../../ui/menu-item.ts';
import type { TurnList } from './turn-list.svelte.ts';

/** The GM's rolls for many at once. Each is for those who have no number, and only then for all anew. */
export function rollItems(list: TurnList, { unready }: FightView): MenuItem[] {
  function item(whom: string, all: CreatureView[]): MenuItem {
    const lacking = all.filter(({ id }) => unready.includes(id));
    const again = all.length > 0 && lacking.length === 0;
    return {
      id: `initiative for ${whom}`,
      label: `Roll ${again ? 'again ' : ''}for ${whom}`,
      detail: 'Initiative',
      icon: Dices,
      disabled: all.length === 0,
      choose: () => list.roll(again ? all : lacking),
    };
  }

  const monsters = list.everyone.filter((each) => !isHero(each));
  return list.canRoll ? [item('the monsters', monsters), item('everyone', list.everyone)] : [];
}
