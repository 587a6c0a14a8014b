import { anySeat, evenIfPaused, type Feature, gmOnly } from '../../kernel/feature.ts';
import type { Postponed } from '../../kernel/frames.ts';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import { Transaction } from '../../kernel/transaction.ts';
import { realDiceEvents } from './events.ts';

export const realDiceFeature = {
  events: realDiceEvents,
  commands: {
    'allow-real-dice': gmOnly((tx, { on }) => {
      if (on !== tx.state.room.realDice.allowed)
        tx.emit(realDiceEvents, { type: 'real-dice-allowed', on });
    }),
    'use-real-dice': evenIfPaused(
      anySeat((tx, { on }) => {
        if (on && !tx.state.room.realDice.allowed)
          refuse('The GM has not allowed real dice at this table.');
        tx.emit(realDiceEvents, { type: 'real-dice-used', seat: senderOf(tx).id, on });
      }),
    ),
  },
} satisfies Feature;

function isMoot(
  { rules, pending, before, game }: Transaction,
  { command, wanted }: Postponed,
): boolean {
  const [was, is] = [before, game].map(({ creatures }) => creatures[wanted.by]);
  if (!is) return true;
  // One who was down already may be asked all the same, as for a save.
  if (was && rules.footing(was.sheet) === 'standing' && rules.footing(is.sheet) !== 'standing')
    return true;
  if (command.type === 'next') return command.step !== pending.step || !game.fight;
  return command.type === 'answer' && !pending.prompts[command.prompt];
}

/** Stops waiting for those of the group's dice that nothing needs any more, or for `all`. */
export function dropMootThrows(tx: Transaction, all = false): void {
  for (const [id, awaited] of Object.entries(tx.state.pending.awaited)) {
    const isOthers = !(id in tx.pending.awaited) && awaited.wanted.by in tx.known.creatures;
    if (!isOthers && (all || isMoot(tx, awaited)))
      tx.emit(realDiceEvents, { type: 'dice-settled', id });
  }
}
