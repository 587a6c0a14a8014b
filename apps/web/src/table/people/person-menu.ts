import type { Command } from '@dodeca/protocol';
import Crown from '@lucide/svelte/icons/crown';
import Link2Off from '@lucide/svelte/icons/link-2-off';
import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone';
import User from '@lucide/svelte/icons/user';
import UserStar from '@lucide/svelte/icons/user-star';
import UserX from '@lucide/svelte/icons/user-x';
import type { Session } from '../../shell/connection/session.svelte.ts';
import { companyOf, ownsTable, type Person } from '../../shell/invitation/company.ts';
import type { MenuItem } from '../../ui/menu-item.ts';
import { lendingItems } from './lending.ts';

/** What has a dialog of its own. */
export type Matter = 'handover' | 'removal' | 'promotion' | 'succession';

/** What a GM can do about one of the table's people. */
export function personMenu(
  session: Session,
  person: Person,
  ask: (about: Matter, person: Person) => void,
): MenuItem[] {
  const { seen } = session;
  const { seat, role, isOwner } = person;
  const [owns, isPlayer, isMe] = [ownsTable(seen), role === 'player', seat === seen.seat?.id];
  const isOffered = seen.seat?.gm?.handovers[seat] !== undefined;
  const sending = (command: Command) => () => void session.send(command);

  async function handOver(): Promise<void> {
    if ((await session.send({ type: 'hand-over', seat })).ok) ask('handover', person);
  }

  const items: (MenuItem | false)[] = [
    (owns || isPlayer) && {
      label: isOffered ? 'Show the handover link' : 'Hand the seat to another device',
      icon: MonitorSmartphone,
      choose: () => void handOver(),
    },
    isOffered && {
      label: 'Cancel the handover link',
      icon: Link2Off,
      choose: sending({ type: 'cancel-handover', seat }),
    },
    ...lendingItems(session, person, companyOf(seen)),
    owns &&
      isPlayer && { label: 'Make co-GM', icon: UserStar, choose: () => ask('promotion', person) },
    (owns || isMe) &&
      !isPlayer &&
      !isOwner && {
        label: isMe ? 'Go back to being a player' : 'Make a player again',
        icon: User,
        choose: sending({ type: 'set-role', seat, role: 'player' }),
      },
    owns &&
      !isMe && {
        label: 'Hand the table over',
        icon: Crown,
        choose: () => ask('succession', person),
      },
    isPlayer && {
      label: 'Remove from the table',
      icon: UserX,
      choose: () => ask('removal', person),
    },
  ];
  return items.filter((item) => item !== false);
}
