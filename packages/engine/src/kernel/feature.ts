// What a feature is, for the engine and for a rule set alike.
import type { Command, CreatureId } from '@dodeca/protocol';
import type { Typed } from './events.ts';
import type { Access, Leeway, RuleSet } from './rule-set.ts';
import type { Transaction } from './transaction.ts';

/** No command can be added without saying who may send it. */
export interface Handler<Context, Sent, Rules = void> {
  access(command: Sent, rules: Rules): Access;
  /** Without it, no player can send the command while the game is paused. */
  leeway?(context: Context, command: Sent): Leeway | undefined;
  decide(context: Context, command: Sent): void;
}

export type Handlers<Context, Sent extends Typed, Rules = void> = {
  [Type in Sent['type']]: Handler<Context, Extract<Sent, { type: Type }>, Rules>;
};

/** One part of the engine. Its commands' schemas are in the protocol, which clients import. */
export interface Feature {
  commands: Partial<Handlers<Transaction, Command, RuleSet>>;
  events?: Record<string, unknown>;
}

type Decide<Context, Sent> = (context: Context, command: Sent) => void;

export const gmOnly = <Context, Sent>(
  decide: Decide<Context, Sent>,
): Handler<Context, Sent, unknown> => ({ access: () => 'gm', decide });

export const anySeat = <Context, Sent>(
  decide: Decide<Context, Sent>,
): Handler<Context, Sent, unknown> => ({ access: () => 'seated', decide });

/** For whoever runs the command's creature, which the GM always does. */
export const itsPlayer = <Context, Sent extends { creature: CreatureId }>(
  decide: Decide<Context, Sent>,
): Handler<Context, Sent, unknown> => ({
  access: ({ creature }) => ({ runs: [creature] }),
  decide,
});

const withLeeway =
  (leeway: Leeway) =>
  <Context, Sent>(handler: Handler<Context, Sent, unknown>): Handler<Context, Sent, unknown> => ({
    ...handler,
    leeway: () => leeway,
  });

/** For talk, dice, notes and seats. */
export const evenIfPaused = withLeeway('any-pause');

/** For what a player does between evenings, with heroes, sheets and gear. */
export const evenIfGmAway = withLeeway('gm-away');
