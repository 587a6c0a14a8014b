import { isOfParty, LIMITS } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import { seatedAt, senderOf } from '../../kernel/sender.ts';
import type { Seat } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { seatEvents } from './events.ts';
import { mustBePlayersName, namesake } from './seat.ts';

/** `deed` ends the sentence "A co-GM cannot…". */
export function mustBeOwner(tx: Transaction, deed: string): void {
  if (tx.sender?.isOwner === false) refuse(`A co-GM cannot ${deed}.`, 'forbidden');
}

/** Notes on monsters are part of running the game. Those on heroes stay their writer's own. */
function passNotesOn(tx: Transaction, from: Seat, to: Seat): void {
  const { notes } = tx.state.room;
  for (const [creature, written] of Object.entries(notes[from.id] ?? {})) {
    const subject = tx.state.game.creatures[creature];
    if (!written || (subject && isOfParty(subject))) continue;
    const text = [notes[to.id]?.[creature], written].filter(Boolean).join('\n\n');
    if (text.length > LIMITS.noteLength) continue;
    tx.emit(seatEvents, { type: 'noted', seat: to.id, creature, text });
    tx.emit(seatEvents, { type: 'noted', seat: from.id, creature, text: '' });
  }
}

export const roleFeature = {
  commands: {
    'set-role': gmOnly((tx, { seat: id, role }) => {
      if (id !== tx.sender?.id) mustBeOwner(tx, 'choose who else is a GM');
      const seat = seatedAt(tx, id);
      if (seat.isOwner) refuse('Hand the table over to someone first.');
      if (seat.role === role) refuse(`${seat.name} is that already.`, 'stale');
      tx.emit(seatEvents, { type: 'role-set', seat: id, name: seat.name, role });
    }),
    'give-table': gmOnly((tx, { seat, name }) => {
      mustBeOwner(tx, 'hand the table over');
      const [from, to] = [senderOf(tx), seatedAt(tx, seat)];
      if (to.isOwner) refuse('The table is yours already.');
      mustBePlayersName(name);
      if (namesake(tx.state.room, name, from.id))
        refuse(`Someone here is already called ${name}. Pick another name.`);
      passNotesOn(tx, from, to);
      tx.emit(seatEvents, {
        type: 'table-given',
        from: { seat: from.id, name },
        to: { seat, name: to.name },
      });
      tx.emit(seatEvents, { type: 'links-renewed', links: { recovery: tx.env.secret() } });
    }),
  },
} satisfies Feature;
