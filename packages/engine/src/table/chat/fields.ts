// Formulas that name the fields of a sheet, where the rule set has such.
import { type CreatureId, isHero } from '@dodeca/protocol';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';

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

/** Gives any formula back in plain notation. */
export const fillerOf =
  (tx: Transaction, as: CreatureId | undefined) =>
  (formula: string): string =>
    tx.rules.fields?.isIn(formula)
      ? tx.rules.fields.fill(rollerOf(tx, as), tx.game.world, formula, senderOf(tx).role === 'gm')
      : formula;
