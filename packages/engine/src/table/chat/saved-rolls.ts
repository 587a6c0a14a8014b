// Each command names only the rolls that it changes, so that a second tab or a late Undo loses no other.
import { parseStoredFormula } from '@dodeca/dice';
import { LIMITS, type SavedRoll } from '@dodeca/protocol';
import { anySeat, evenIfPaused, type Feature } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { chatEvents } from './events.ts';
import { formulaIn } from './rolls.ts';

const savedBy = (tx: Transaction): SavedRoll[] => tx.state.room.savedRolls[senderOf(tx).id] ?? [];

function keep(tx: Transaction, rolls: SavedRoll[]): void {
  if (rolls.length > LIMITS.savedRolls)
    refuse(`You can save at most ${LIMITS.savedRolls} rolls. Forget one first.`);
  tx.emit(chatEvents, { type: 'rolls-saved', seat: senderOf(tx).id, rolls });
}

export const savedRollFeature = {
  commands: {
    'save-rolls': evenIfPaused(
      anySeat((tx, { rolls }) => {
        // Whose fields a formula means is settled when it is rolled.
        for (const { formula } of rolls) if (!tx.rules.fields?.isIn(formula)) formulaIn(formula);
        keep(tx, [
          ...new Map([...savedBy(tx), ...rolls].map((roll) => [roll.name, roll])).values(),
        ]);
      }),
    ),
    'forget-roll': evenIfPaused(
      anySeat((tx, { name }) =>
        keep(
          tx,
          savedBy(tx).filter((roll) => roll.name !== name),
        ),
      ),
    ),
    'restore-roll': evenIfPaused(
      anySeat((tx, { roll, at }) => {
        const parsed = parseStoredFormula(roll.formula);
        if (!parsed.ok && !tx.rules.fields?.isIn(roll.formula)) refuse(parsed.reason, 'malformed');
        if (savedBy(tx).some(({ name }) => name === roll.name))
          refuse(`Another roll is saved as ${roll.name} now.`);
        keep(tx, savedBy(tx).toSpliced(at, 0, roll));
      }),
    ),
  },
} satisfies Feature;
