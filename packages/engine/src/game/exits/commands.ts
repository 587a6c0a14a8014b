import type { CommandOf } from '@dodeca/protocol';
import { type Feature, gmOnly, itsPlayer } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { AtExit } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { playerOf } from '../../table/seats/control.ts';
import { turn, turnGm } from '../groups/turning.ts';
import { exitEvents, wayOf } from './events.ts';
import { goersAt, goThrough } from './going.ts';
import { linkExits, removeExit, setExit } from './linking.ts';
import { canTry, thresholdsIn } from './offers.ts';

function takeExit(tx: Transaction, command: CommandOf<'take-exit'>): void {
  const { creature, exit: id, together = false } = command;
  const { name } = tx.creature(creature);
  const player = tx.sender?.role === 'player' ? tx.sender : null;
  const threshold = thresholdsIn(tx.game).find(
    (each) => each.hero.id === creature && each.id === id,
  );
  // A second press finds the hero at the other end, which has an id of its own.
  if (!threshold || (player && !canTry(tx.rules, tx.game, threshold)))
    refuse(`${name} does not stand on that exit.`, 'stale');

  const way = player ? threshold.exit.way : 'open';
  if (way === 'shut') refuse('The way is shut.');
  if (way === 'ask') {
    if (threshold.stance === 'asked') refuse('The GM has been asked already.', 'stale');
    goersAt(tx, threshold, together);
    tx.label(`${name} asks to take ${wayOf(threshold.exit)}`);
    const atExit: AtExit = { exit: id, stance: 'asked', together };
    tx.emit(exitEvents, { type: 'stance-taken', creature, atExit });
    return;
  }
  goThrough(tx, threshold, together);
  if (player) turn(tx, player.id, tx.group);
  else turnGm(tx, tx.group);
}

function answerExit(tx: Transaction, { creature, allow }: CommandOf<'answer-exit'>): void {
  const threshold =
    thresholdsIn(tx.game).find(({ hero, stance }) => hero.id === creature && stance === 'asked') ??
    refuse('Nobody waits at that exit any more.', 'stale');
  const { hero, id, exit } = threshold;
  if (allow) {
    goThrough(tx, threshold, hero.atExit?.together ?? false);
    const player = playerOf(tx.state.room.seats, hero);
    if (player) turn(tx, player.id, tx.group);
    return;
  }
  tx.label(`${hero.name} does not take ${wayOf(exit)}`);
  const atExit: AtExit | null =
    tx.sender?.role === 'player' ? null : { exit: id, stance: 'refused' };
  tx.emit(exitEvents, { type: 'stance-taken', creature, atExit });
}

export const exitFeature = {
  events: exitEvents,
  commands: {
    'link-exits': gmOnly(linkExits),
    'set-exit': gmOnly(setExit),
    'remove-exit': gmOnly(removeExit),
    'take-exit': itsPlayer(takeExit),
    'answer-exit': {
      access: ({ creature, allow }) => (allow ? 'gm' : { runs: [creature] }),
      decide: answerExit,
    },
  },
} satisfies Feature;
