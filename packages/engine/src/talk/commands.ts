import type { CreatureId } from '@dodeca/protocol';
import { anySeat, type Handlers, seatedAt, senderOf } from '../handler.ts';
import { refuse } from '../refusal.ts';
import type { Access } from '../rule-set.ts';
import { Transaction } from '../transaction.ts';
import { circleOf } from './channels.ts';
import { formulaIn, rollFreely, rollTyped, withInlineRolls } from './rolls.ts';
import { gmSeatId, readSlash, type Utterance } from './slash.ts';

function speak(
  tx: Transaction,
  as: CreatureId | undefined,
  { manner, text, to, blind }: Utterance,
  faces?: number[],
): void {
  const sender = senderOf(tx);
  if (faces && !tx.state.room.realDice.allowed)
    refuse('The GM has not allowed real dice at this table.');
  if (faces && blind) refuse('A blind roll cannot be made with your own dice.');
  const hearers = (blind ? [gmSeatId(tx.state)] : to)?.map((id) => seatedAt(tx, id));
  const { dice } = tx.chance;
  const isRoll = manner === 'rolls';
  tx.emit({
    type: 'said',
    seat: sender.id,
    name: sender.name,
    byGm: sender.role === 'gm',
    as: as === undefined ? null : tx.creature(as).id,
    manner,
    parts: isRoll ? [] : withInlineRolls(text, dice),
    roll: isRoll ? (faces ? rollTyped(text, faces) : rollFreely(text, dice)) : null,
    whisper: hearers
      ? {
          ...circleOf([sender, ...hearers]),
          names: [...new Set(hearers.flatMap(({ id, name }) => (id === sender.id ? [] : name)))],
        }
      : null,
    blind,
  });
}

const access = ({ as }: { as?: CreatureId }): Access => (as ? { runs: [as] } : 'seated');

export const talkCommands: Handlers<'say' | 'roll' | 'save-rolls'> = {
  say: {
    access,
    decide: (tx, { text, as, to }) => speak(tx, as, readSlash(tx.state, text, to ?? null)),
  },
  roll: {
    access,
    decide(tx, { formula, as, to, blind = false, faces }) {
      speak(tx, as, { manner: 'rolls', text: formula, to: to ?? null, blind }, faces);
    },
  },
  'save-rolls': {
    access: anySeat,
    decide(tx, { rolls }) {
      for (const { formula } of rolls) formulaIn(formula);
      tx.emit({ type: 'rolls-saved', seat: senderOf(tx).id, rolls });
    },
  },
};
