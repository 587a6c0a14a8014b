import { type CommandOf, type CreatureId, inWords, type SeatId } from '@dodeca/protocol';
import { circleOf } from '../../kernel/channels.ts';
import type { Feature } from '../../kernel/feature.ts';
import { isSplit } from '../../kernel/groups.ts';
import { ask, refuse } from '../../kernel/refusal.ts';
import type { Access, Leeway } from '../../kernel/rule-set.ts';
import { seatedAt, senderOf } from '../../kernel/sender.ts';
import type { Seat } from '../../kernel/state.ts';
import { Transaction } from '../../kernel/transaction.ts';
import { gmsOf } from '../seats/seat.ts';
import { chatEvents } from './events.ts';
import { readerOf, rollerOf } from './fields.ts';
import { rollFreely, rollTyped, withInlineRolls } from './rolls.ts';
import { gmSeatId, readSlash, type Utterance } from './slash.ts';

type Spoken = CommandOf<'say' | 'roll'>;

const namesOf = (some: Seat[]): string => inWords(some.map(({ name }) => name));

/** What would say the same to others. */
const readdressed = (command: Spoken, { manner, text }: Utterance, to: SeatId[]): Spoken =>
  command.type === 'roll'
    ? { ...command, to }
    : { ...command, to, text: { says: '', does: '/me ', rolls: '/r ' }[manner] + text };

/** If some have left, the sender is asked before the rest hear it. */
function hearersOf(tx: Transaction, command: Spoken, utterance: Utterance): Seat[] | undefined {
  const ids = utterance.blind ? [gmSeatId(tx.state)] : utterance.to;
  const seats = ids?.map((id) => tx.state.room.seats[id] ?? seatedAt(tx, id));
  const gone = seats?.filter(({ status }) => status !== 'seated') ?? [];
  if (!seats || gone.length === 0) return seats;
  const present = seats.filter((seat) => !gone.includes(seat));
  const to = present.map(({ id }) => id);
  ask(
    `${namesOf(gone)} ${gone.length > 1 ? 'have' : 'has'} left the table, so nothing was sent.`,
    to.length > 0
      ? [{ label: `Send to ${namesOf(present)}`, command: readdressed(command, utterance, to) }]
      : [],
  );
}

/** What one GM hears, all do. A player who names only a co-GM may not know that. */
function withEveryGm(
  tx: Transaction,
  command: Spoken,
  utterance: Utterance,
  named: Seat[],
): Seat[] {
  const circle = [senderOf(tx), ...named];
  const gm = circle.find(({ role }) => role === 'gm');
  const unnamed = gm
    ? gmsOf(tx.state.room).filter(({ id }) => !circle.some((each) => each.id === id))
    : [];
  const hearers = [...named, ...unnamed];
  if (gm && gm.id !== tx.sender?.id && unnamed.some(({ isOwner }) => isOwner)) {
    const to = hearers.map(({ id }) => id);
    ask(`Nothing was sent. ${gm.name} is a co-GM, and what one GM hears, all do.`, [
      { label: `Send to ${namesOf(hearers)}`, command: readdressed(command, utterance, to) },
    ]);
  }
  return hearers;
}

function speak(tx: Transaction, command: Spoken, utterance: Utterance, faces?: number[]): void {
  const { as } = command;
  const { manner, text, blind } = utterance;
  const sender = senderOf(tx);
  if (faces && !tx.state.room.realDice.allowed)
    refuse('The GM has not allowed real dice at this table.');
  if (faces && blind) refuse('A blind roll cannot be made with your own dice.');
  const named = hearersOf(tx, command, utterance);
  const hearers = named && withEveryGm(tx, command, utterance, named);
  const { dice } = tx.env;
  const isRoll = manner === 'rolls';
  const { fields } = tx.rules;
  if (isRoll && !hearers && !faces && fields?.isIn(text)) {
    // As an action it can be undone and corrected.
    tx.engine.decide(tx, { type: 'rules', command: fields.rollCommand(rollerOf(tx, as).id, text) });
    return;
  }
  const read = readerOf(tx, as);
  const isPlay = manner !== 'says' || as !== undefined || ('toGroup' in command && command.toGroup);
  tx.emit(chatEvents, {
    type: 'said',
    seat: sender.id,
    name: sender.name,
    byGm: sender.role === 'gm',
    as: as === undefined ? null : tx.creature(as).id,
    manner,
    parts: isRoll ? [] : withInlineRolls(text, dice, read),
    roll: isRoll ? (faces ? rollTyped(read(text), faces) : rollFreely(read(text), dice)) : null,
    whisper: hearers
      ? {
          ...circleOf([sender, ...hearers]),
          names: [...new Set(hearers.flatMap(({ id, name }) => (id === sender.id ? [] : name)))],
        }
      : null,
    blind,
    ...(isPlay && isSplit(tx.state.game) && { staysInGroup: true }),
  });
}

const access = ({ as }: { as?: CreatureId }): Access => (as ? { runs: [as] } : 'seated');

const leeway = (): Leeway => 'any-pause';

export const chatFeature = {
  events: chatEvents,
  commands: {
    say: {
      access,
      leeway,
      decide: (tx, command) => speak(tx, command, readSlash(tx.state, command)),
    },
    roll: {
      access,
      leeway,
      decide(tx, command) {
        const { formula, to = null, blind = false, faces } = command;
        speak(tx, command, { manner: 'rolls', text: formula, to, blind }, faces);
      },
    },
  },
} satisfies Feature;
