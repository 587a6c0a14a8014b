import Handshake from '@lucide/svelte/icons/handshake';
import Undo2 from '@lucide/svelte/icons/undo-2';
import type { Session } from '../../shell/connection/session.svelte.ts';
import type { Person } from '../../shell/invitation/company.ts';
import type { MenuItem } from '../../ui/menu-item.ts';

/** For each of the owner's heroes: lending it to each other player, or giving it back. */
export function lendingItems(session: Session, owner: Person, company: Person[]): MenuItem[] {
  const borrowers = company.filter(({ role, seat }) => role === 'player' && seat !== owner.seat);
  const ownerName = owner.isOwner ? 'the GM' : owner.name;

  return owner.heroes.flatMap(({ id: creature, name, lentTo }): MenuItem[] => {
    const lend = (to: string | null) => () => void session.send({ type: 'lend', creature, to });
    if (lentTo) {
      return [{ label: `Give ${name} back to ${ownerName}`, icon: Undo2, choose: lend(null) }];
    }
    return borrowers.map((borrower) => ({
      label: `Lend ${name} to ${borrower.name}`,
      icon: Handshake,
      detail: borrower.here ? undefined : `${borrower.name} is away`,
      choose: lend(borrower.seat),
    }));
  });
}
