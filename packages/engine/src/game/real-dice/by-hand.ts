// Real dice. A command that needs some is put aside with what it has rolled so far, and is tried again
// from the start once the faces are in. So no rule has to know how to wait for a die.

import type { Dice } from '@dodeca/dice';
import {
  type Command,
  type CommandOf,
  type CreatureId,
  type FeedEntry,
  type Refused,
  sameJson,
} from '@dodeca/protocol';
import { lensFor } from '../../kernel/audiences.ts';
import { checkedFace, isLike, type Purpose, type Throw } from '../../kernel/dice/throw.ts';
import type { Postponed } from '../../kernel/frames.ts';
import { refuse, unlessRefused } from '../../kernel/refusal.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Seat, TableState } from '../../kernel/state.ts';
import type { Decision } from '../../kernel/decision.ts';
import type { Environment } from '../../kernel/environment.ts';
import { type Engine, type Operation, Transaction } from '../../kernel/transaction.ts';
import { runs, usesRealDice } from '../../table/seats/control.ts';
import { questionsOf } from '../prompts/questions.ts';
import { realDiceEvents } from './events.ts';
import { ROLL_FOR_ME, TYPED } from './prompt.ts';

export interface Attempt {
  engine: Engine;
  rules: RuleSet;
  state: TableState;
  env: Environment;
  carryOut: (tx: Transaction, command: Command) => Decision | Refused;
  transact: (tx: Transaction, work: Operation) => Decision | Refused;
}

function rollsByHand(tx: Transaction, command: Command, by: CreatureId, purpose: Purpose): boolean {
  const { game } = tx;
  if (!usesRealDice(tx.state, by) || command.type === 'correct') return false;
  // Being asked to defend would give a hidden attacker away.
  if (game.creatures[tx.cause?.actor ?? '']?.hidden && tx.cause?.actor !== by) return false;
  if (game.fight?.cursor.secret && tx.sender?.role !== 'player') return false;
  // A GM who rolls for a hero wants the result now.
  return tx.sender?.role !== 'gm' || command.type === 'next' || purpose === 'defence';
}

/**
 * What the dice are for, as far as the party may know it. An action can have a card for each of its
 * targets, and the roll belongs to the first that follows the `told` entries before it.
 */
function aboutOf({ rules, cause, game, frames, tellings }: Transaction, told: number): string {
  const lens = lensFor('party', game);
  const since = (first: number): FeedEntry[] =>
    tellings.all.slice(first).flatMap(({ entry, to }) => (to === 'gm' ? [] : entry));
  const actor = lens.who(cause?.actor ?? '');
  const targets = cause?.targets.flatMap((id) => lens.who(id)?.name ?? []) ?? [];
  const next = [
    ...since(told),
    ...questionsOf(rules, game, frames, 'party').filter(({ gmOnly }) => !gmOnly),
  ];
  const deed = (next.find(({ card }) => card) ?? since(0).findLast(({ card }) => card))?.card
    ?.title;
  if (deed) return actor && !deed.includes(actor.name) ? `${actor.name}: ${deed}` : deed;
  return actor && targets.length > 0 ? `${actor.name} at ${targets.join(', ')}` : '';
}

/** `earlier` is the wait that this try ends, and the faces that are known by now. */
export function attempt(
  { engine, rules, state, env, carryOut, transact }: Attempt,
  sender: Seat | null,
  command: Command,
  earlier?: { id: string; faces: Throw[] },
): Decision | Refused {
  const begin = (): Transaction => {
    const tx = new Transaction(engine, rules, state, sender, env);
    if (earlier) tx.emit(realDiceEvents, { type: 'dice-settled', id: earlier.id });
    return tx;
  };
  const tx = begin();
  tx.dice.kept = [...(earlier?.faces ?? [])];
  let told = 0;
  tx.dice.byHand = (by, purpose) => {
    // The source asks no more once it has found a roll to wait for.
    told = tx.tellings.all.length;
    return rollsByHand(tx, command, by, purpose);
  };
  const result = carryOut(tx, command);
  const { wanted } = tx.dice;
  if (!wanted || !result.ok) return result;

  const waiting = begin();
  return transact(waiting, () => {
    if (
      Object.values(waiting.state.pending.awaited).some((each) => sameJson(each.command, command))
    ) {
      refuse('That already waits for real dice.', 'stale');
    }
    const awaited = {
      command,
      sender: sender?.id ?? null,
      about: aboutOf(tx, told),
      wanted,
    };
    waiting.emit(realDiceEvents, { type: 'dice-awaited', id: waiting.id, awaited });
  });
}

function facesGiven(
  { wanted }: Postponed,
  { option, faces = [] }: CommandOf<'answer'>,
  dice: Dice,
): Throw[] {
  const { sides, before } = wanted;
  const typed = option === TYPED;
  if (typed && faces.length !== sides.length)
    refuse(`Give a face for each of the ${sides.length} dice.`);
  const given = sides.map((each, index): [number, number] => [
    each,
    typed ? checkedFace(each, faces[index] ?? 0) : dice(each),
  ]);
  const index = before.findLastIndex((each) => isLike(each, wanted));
  return before.map((each, place) =>
    place === index
      ? { ...each, dice: [...each.dice, ...given], ...(typed && { real: true }) }
      : each,
  );
}

export function giveFaces(
  how: Attempt,
  seat: Seat | null,
  awaited: Postponed,
  answer: CommandOf<'answer'>,
): Decision | Refused {
  const { room, game } = how.state;
  return unlessRefused(() => {
    const creature = game.creatures[awaited.wanted.by];
    if (seat && creature && !runs(seat, creature))
      refuse('That question is for someone else.', 'forbidden');
    const faces = facesGiven(awaited, answer, how.env.dice);
    return attempt(how, room.seats[awaited.sender ?? ''] ?? null, awaited.command, {
      id: answer.prompt,
      faces,
    });
  });
}

const joined = (first: Decision, second: Decision): Decision => ({
  ...second,
  events: [...first.events, ...second.events],
  feed: {
    gm: [...first.feed.gm, ...second.feed.gm],
    party: [...first.feed.party, ...second.feed.party],
  },
  asides: [...first.asides, ...second.asides],
});

/** Dodeca rolls for whoever was asked for real dice and uses them no more. Faces already typed count. */
export function rollUnwanted(how: Attempt, decision: Decision): Decision | Refused {
  const { state } = decision;
  const [prompt, awaited] =
    Object.entries(state.pending.awaited).find(
      ([, { wanted }]) => !usesRealDice(state, wanted.by),
    ) ?? [];
  if (!prompt || !awaited) return decision;

  const now = { ...how, state };
  const rolled = giveFaces(now, null, awaited, { type: 'answer', prompt, option: ROLL_FOR_ME });
  // What can no longer be done is dropped, rather than stand in the way of the command at hand.
  const sequel = rolled.ok ? rolled : attempt(now, null, { type: 'abandon', prompt });
  return sequel.ok ? rollUnwanted(how, joined(decision, sequel)) : sequel;
}
