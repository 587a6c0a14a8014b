import { changedKeys } from '@dodeca/protocol';
import { knownTo } from '../../kernel/focus.ts';
import { kindName } from '../../kernel/knowledge.ts';
import type { Creature, Game } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { creatureEvents } from './events.ts';
import { byName, freeLetters, kinOf, lacksLetter } from './names.ts';

/** The kinds that have gained or lost a creature. */
function kindsChanged({ known: game, changes }: Transaction, since: Game): Set<string> {
  const kinds = changedKeys(since.creatures, game.creatures, changes).flatMap((id) => {
    const [was, is] = [since, game].map(
      ({ creatures }) => creatures[id] && kindName(creatures[id]),
    );
    return was === is ? [] : [was ?? [], is ?? []].flat();
  });
  return new Set(kinds.sort());
}

/**
 * A creature has a letter only while there is another of its kind. This renames none that the party
 * has met, so their names never tell of those that it has not.
 */
export function reletter(tx: Transaction): void {
  const since = knownTo(tx.rules, tx.found, tx.group);
  if (tx.reversing || tx.known.creatures === since.creatures) return;
  const call = ({ id, name: from }: Creature, name: string, alone: boolean): void => {
    // One that only another group has to do with goes by that group's name for it.
    if (name !== from && id in tx.game.creatures)
      tx.emit(creatureEvents, { type: 'lettered', creature: id, from, name, alone });
  };
  for (const base of kindsChanged(tx, since)) {
    const kin = kinOf(tx.known, base);
    const [only, other] = kin;
    if (other) {
      for (const each of kin.filter(lacksLetter).sort(byName))
        call(each, freeLetters(tx.known, base, 1)[0] ?? base, false);
    } else if (only?.unmetAs === base) call(only, base, true);
  }
}
