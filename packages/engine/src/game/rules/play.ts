import { lensFor } from '../../kernel/audiences.ts';
import { gameOf } from '../../kernel/focus.ts';
import { groupIds, isMember } from '../../kernel/groups.ts';
import type { Play } from '../../kernel/rule-set.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { usesRealDice } from '../../table/seats/control.ts';
import { creaturesNamed, reveal } from '../creatures/commands.ts';
import { creatureEvents } from '../creatures/events.ts';
import { addHero, bring, takeControl } from '../creatures/placing.ts';
import { fightEvents } from '../fight/events.ts';
import { setInitiative } from '../fight/list/placing.ts';
import { atHand } from '../fog/vision.ts';
import { ruleEvents } from './events.ts';

function atOnce(tx: Transaction, work: () => void, unasked: boolean): void {
  const [{ length: depth }, { byHand }] = [tx.frames, tx.dice];
  tx.dice.byHand = () => false;
  work();
  for (let top = tx.frames.at(-1); tx.frames.length > depth; top = tx.frames.at(-1)) {
    if (top?.kind !== 'rules') break;
    const [asked] = tx.rules.questions(tx.game, top.frame, lensFor('gm', tx.game));
    if (asked && !unasked) break;
    tx.frames.pop();
    const reply = asked && { creature: asked.creature, option: asked.fallback, words: '' };
    tx.rules.resume(playOf(tx), top.frame, reply ?? null);
  }
  tx.dice.byHand = byHand;
}

/** The part of a transaction that a rule set may use. */
export function playOf(tx: Transaction): Play {
  // A reason to bar may tell of any stranger that the rule has looked up, and is then kept secret.
  let subject: string | null = null;
  return {
    get game() {
      return tx.game;
    },
    dice: tx.diceOf(null, null),
    diceOf: (creature, purpose) => tx.diceOf(creature, purpose),
    hasRolled: (creature) => tx.dice.kept.some(({ by }) => by === creature),
    usesRealDice: (creature) => usesRealDice(tx.state, creature),
    byGm: tx.sender?.role !== 'player',
    sender: tx.sender && { id: tx.sender.id, name: tx.sender.name },
    creature(id) {
      const creature = tx.creature(id);
      if (subject === null || !isMember(creature)) subject = id;
      return creature;
    },
    record: (event) => tx.emit(ruleEvents, { type: 'ruled', event }),
    append: (work) => tx.append(work),
    everywhere(work) {
      tx.eachGroup(() => {
        tx.turnTo(tx.group);
        work();
      });
    },
    otherWorlds: () =>
      groupIds(tx.state.game)
        .filter((id) => id !== tx.group)
        .map((id) => gameOf(tx.rules, tx.state.game, id).world),
    push: (frame) => tx.frames.push({ kind: 'rules', frame }),
    atOnce: (work, how) => atOnce(tx, work, how === 'unasked'),
    bar: (reason) => tx.bar(reason, subject),
    label: (text) => tx.label(text),
    newId: () => tx.env.id(),
    addHero: (blueprint) => addHero(tx, blueprint),
    bring: (blueprint, entrance) => bring(tx, blueprint, entrance),
    takeControl: (creature, master) => takeControl(tx, creature, master),
    dismiss: (creatures) => tx.emit(creatureEvents, { type: 'removed', creatures, quietly: true }),
    reveal: (creatures) =>
      reveal(
        tx,
        creaturesNamed(tx, creatures)
          .filter(({ concealed }) => concealed)
          .filter(atHand(tx.rules, tx.game)),
      ),
    sitOut: (creatures) => tx.emit(fightEvents, { type: 'round-missed', creatures }),
    setInitiative: (creatures, initiative) => setInitiative(tx, creatures, initiative),
  };
}
