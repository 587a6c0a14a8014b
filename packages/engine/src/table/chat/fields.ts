// Formulas that name the fields of a sheet, where the rule set has such.
import { type Formula, parseStoredFormula } from '@dodeca/dice';
import { type CreatureId, isHero } from '@dodeca/protocol';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { formulaIn } from './rolls.ts';

/** Who speaks, or else the sender's only hero. */
export function rollerOf(tx: Transaction, as: CreatureId | undefined): Creature {
  if (as !== undefined) return tx.creature(as);
  const { id } = senderOf(tx);
  const [only, other] = Object.values(tx.game.creatures).filter(
    (each) => isHero(each) && each.owner === id,
  );
  return only && !other
    ? only
    : refuse('That names a field of a sheet. Choose whose, with the face beside the chat box.');
}

/** The rule set has judged one that names fields, so the numbers that it put in are not doubted. */
export const readerOf =
  (tx: Transaction, as: CreatureId | undefined) =>
  (written: string): Formula => {
    const [{ fields }, byGm] = [tx.rules, senderOf(tx).role === 'gm'];
    return fields?.isIn(written)
      ? formulaIn(fields.fill(rollerOf(tx, as), tx.game.world, written, byGm), parseStoredFormula)
      : formulaIn(written);
  };
