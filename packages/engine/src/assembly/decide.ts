import type { Command, Refused, SeatId } from '@dodeca/protocol';
import { scheduleNextStep } from '../game/fight/auto-play.ts';
import { reletter } from '../game/creatures/lettering.ts';
import { look } from '../game/fog/look.ts';
import { regroup } from '../game/groups/meeting.ts';
import { groupFor } from '../game/groups/turning.ts';
import { refuseIfPaused, resumeIfUndone } from '../game/pause.ts';
import { settle, settleIdle } from '../game/prompts/run.ts';
import { attempt, type Attempt, giveFaces, rollUnwanted } from '../game/real-dice/by-hand.ts';
import { dropMootThrows } from '../game/real-dice/commands.ts';
import { keepMarkers } from '../game/scenes/markers.ts';
import { endTakeBacks } from '../history/sequels.ts';
import { isSplit } from '../kernel/groups.ts';
import { lookedAt } from '../kernel/readers.ts';
import { refuse, unlessRefused } from '../kernel/refusal.ts';
import type { Access, RuleSet } from '../kernel/rule-set.ts';
import type { Seat, TableState } from '../kernel/state.ts';
import type { Decision } from '../kernel/decision.ts';
import type { Environment } from '../kernel/environment.ts';
import { type Engine, type Operation, Transaction } from '../kernel/transaction.ts';
import { runs } from '../table/seats/control.ts';
import { partySeesChange } from '../views/table-view.ts';
import { handlerFor } from './features.ts';

export const ENGINE: Engine = {
  decide: (tx, command) => handlerFor(command).decide(tx, command),
  partySeesChange,
};

export const begin = (
  rules: RuleSet,
  state: TableState,
  sender: Seat | null,
  env: Environment,
): Transaction => new Transaction(ENGINE, rules, state, sender, env);

/** Does the work and all that follows from it, or nothing at all. */
const transact = (tx: Transaction, work: Operation): Decision | Refused =>
  unlessRefused(() => {
    const start = tx.state;
    work(tx);
    resumeIfUndone(tx);
    keepMarkers(tx);
    look(tx, tx.found);
    const seen = tx.state.game;
    settle(tx);
    keepMarkers(tx);
    look(tx, seen);
    if (isSplit(tx.state.game)) {
      regroup(tx);
      const met = tx.state.game;
      keepMarkers(tx);
      tx.eachGroup(() => settleIdle(tx));
      look(tx, met);
    }
    tx.append(() => reletter(tx));
    tx.eachGroup(() => {
      dropMootThrows(tx);
      scheduleNextStep(tx);
    });
    endTakeBacks(tx, start);
    return tx.finish();
  });

function authorise(tx: Transaction, access: Access): void {
  const { sender } = tx;
  if (!sender || sender.role === 'gm' || access === 'seated') return;
  if (access === 'gm') refuse('Only the GM can do that.', 'forbidden');
  for (const id of access.runs) {
    const creature = tx.anyCreature(id);
    if (!runs(sender, creature)) refuse(`${creature.name} is not yours to play.`, 'forbidden');
  }
}

export const carryOut = (tx: Transaction, command: Command): Decision | Refused =>
  transact(tx, () => {
    tx.turnTo(groupFor(tx.state, tx.sender, command));
    const handler = handlerFor(command);
    authorise(tx, handler.access(command, tx.rules));
    refuseIfPaused(tx, () => handler.leeway?.(tx, command));
    const { forGroup: _, ...bare } = command;
    ENGINE.decide(tx, bare);
  });

export const perform = (
  rules: RuleSet,
  state: TableState,
  operation: Operation,
  env: Environment,
): Decision | Refused =>
  transact(begin(rules, state, null, env), (tx) => {
    tx.turnTo(lookedAt(state, 'gm'));
    operation(tx);
  });

/** `seat` is null when the table itself acts, as auto-play does. */
export function decide(
  rules: RuleSet,
  state: TableState,
  seat: SeatId | null,
  command: Command,
  env: Environment,
): Decision | Refused {
  const sender = seat === null ? null : state.room.seats[seat];
  if (sender !== null && sender?.status !== 'seated') {
    return { ok: false, code: 'forbidden', reason: 'You have no seat at this table.' };
  }
  const how: Attempt = { engine: ENGINE, rules, state, env, carryOut, transact };
  const awaited = command.type === 'answer' && state.pending.awaited[command.prompt];
  const result = awaited ? giveFaces(how, sender, awaited, command) : attempt(how, sender, command);
  return result.ok ? rollUnwanted(how, result) : result;
}
