import { describeIssue, type Command, type Refused, type SeatId } from '@dodeca/protocol';
import { creatureCommands } from './creatures/commands.ts';
import { deedCommands } from './creatures/deeds.ts';
import { heroCommands } from './creatures/heroes.ts';
import { tokenCommands } from './creatures/tokens.ts';
import { keepPace } from './fight/auto-play.ts';
import { fightCommands } from './fight/commands.ts';
import { planCommands } from './fight/planning.ts';
import { fogCommands } from './fog/commands.ts';
import { look } from './fog/look.ts';
import { gmOnly, type Handler, type Handlers } from './handler.ts';
import { historyCommands } from './history/commands.ts';
import { playOf } from './play.ts';
import { promptCommands } from './procedures/commands.ts';
import { settle } from './procedures/run.ts';
import { Refusal, refuse } from './refusal.ts';
import type { Access, RuleSet } from './rule-set.ts';
import { sceneCommands } from './scenes/commands.ts';
import { doorCommands } from './scenes/doors.ts';
import { editCommands } from './scenes/editing.ts';
import { moveCommands } from './scenes/moving.ts';
import { seatCommands } from './seats/commands.ts';
import { runs } from './seats/control.ts';
import type { TableState } from './state.ts';
import { Transaction, type Chance, type Decision } from './transaction.ts';

function ruleCommand(rules: RuleSet, command: unknown): unknown {
  const parsed = rules.commands.safeParse(command);
  return parsed.success ? parsed.data : refuse(describeIssue(parsed.error), 'malformed');
}

const handlers: Handlers<Command['type']> = {
  ...seatCommands,
  ...heroCommands,
  ...creatureCommands,
  ...deedCommands,
  ...sceneCommands,
  ...moveCommands,
  ...editCommands,
  ...doorCommands,
  ...fogCommands,
  ...tokenCommands,
  ...fightCommands,
  ...planCommands,
  ...promptCommands,
  ...historyCommands,
  allow: {
    access: gmOnly,
    decide(tx, { command }) {
      const handler: Handler<Command> = handlers[command.type];
      tx.overruling = true;
      handler.decide(tx, command);
      tx.overruling = false;
    },
  },
  rules: {
    access: ({ command }, rules) => rules.access(ruleCommand(rules, command)),
    decide: (tx, { command }) => {
      tx.rules.decide(playOf(tx), ruleCommand(tx.rules, command));
    },
  },
};

function authorise(tx: Transaction, access: Access): void {
  const { sender } = tx;
  if (!sender || sender.role === 'gm' || access === 'seated') return;
  if (access === 'gm') refuse('Only the GM can do that.', 'forbidden');
  for (const id of access.runs) {
    const creature = tx.creature(id);
    if (!runs(sender, creature)) refuse(`${creature.name} is not yours to play.`, 'forbidden');
  }
}

/** Does the work and all that follows from it, or nothing at all. */
export function transact(tx: Transaction, work: () => void): Decision | Refused {
  try {
    work();
    look(tx, tx.before);
    const seen = tx.game;
    settle(tx);
    look(tx, seen);
    keepPace(tx);
    return tx.finish();
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, code: error.code, reason: error.message };
    throw error;
  }
}

export function carryOut(tx: Transaction, command: Command): Decision | Refused {
  const handler: Handler<Command> = handlers[command.type];
  return transact(tx, () => {
    authorise(tx, handler.access(command, tx.rules));
    handler.decide(tx, command);
  });
}

/** `seat` is null when the table itself acts, as auto-play does. */
export function decide(
  rules: RuleSet,
  state: TableState,
  seat: SeatId | null,
  command: Command,
  chance: Chance,
): Decision | Refused {
  const sender = seat === null ? null : state.room.seats[seat];
  if (sender !== null && sender?.status !== 'seated') {
    return { ok: false, code: 'forbidden', reason: 'You have no seat at this table.' };
  }
  return carryOut(new Transaction(rules, state, sender, chance), command);
}
