import { type Command, type CreatureView, isAlly, isNeutral, isOfParty } from '@dodeca/protocol';
import Backpack from '@lucide/svelte/icons/backpack';
import Diamond from '@lucide/svelte/icons/diamond';
import Handshake from '@lucide/svelte/icons/handshake';
import Shield from '@lucide/svelte/icons/shield';
import Skull from '@lucide/svelte/icons/skull';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { MenuItem } from '../../ui/menu-item.ts';
import type { RuleSetUi } from '../rule-set-ui.ts';

/** `enlists` is for neutrals beside a fight. */
const SIDES = [
  { side: 'allies', icon: Shield, label: 'Make an ally', enlists: 'Fight for the party' },
  { side: 'neutral', icon: Diamond, label: 'Make neutral', enlists: '' },
  { side: 'foes', icon: Skull, label: 'Make a foe', enlists: 'Fight against the party' },
] as const;

/** The GM's ways to change the side of the strangers among some creatures, and to hire or lend them. */
export function sideItems(top: Tabletop, chosen: CreatureView[]): MenuItem[] {
  const strangers = chosen.filter((each) => !isOfParty(each) && !each.benched);
  const [first, second] = strangers;
  if (!first) return [];
  const creatures = strangers.map(({ id }) => id);
  const item = (label: string, icon: MenuItem['icon'], command: Command): MenuItem => ({
    label,
    icon,
    choose: () => void top.send(command),
  });

  const areWatching = top.fight && strangers.every((each) => isNeutral(each) && !each.hidden);
  const items = SIDES.filter(({ side }) => strangers.some((each) => each.side !== side)).map(
    ({ side, icon, label, enlists }) =>
      item(areWatching ? enlists : label, icon, { type: 'set-side', creatures, side }),
  );
  if (strangers.every((each) => isAlly(each) || isNeutral(each))) {
    const on = strangers.some(({ hired }) => !hired);
    const [ruleless, withGear] = on
      ? ['Follows the party', 'Follows the party, and can carry things']
      : [undefined, 'Leaves its pack as loot'];
    items.push({
      ...item(on ? 'Hire' : 'Dismiss', Backpack, { type: 'hire', creatures, on }),
      detail: (top.ruleSet as RuleSetUi).ruleless ? ruleless : withGear,
    });
  }
  if (second || !isAlly(first)) return items;

  const lend = (label: string, to: string | null): MenuItem =>
    item(label, Handshake, { type: 'lend', creature: first.id, to });
  const borrower = top.playerOf(first) ?? 'its removed player';
  if (first.lentTo) return [...items, lend(`Take back from ${borrower}`, null)];
  const players = Object.entries(top.table.seats).filter(([, { role }]) => role === 'player');
  return [...items, ...players.map(([seat, { name }]) => lend(`Lend to ${name}`, seat))];
}
