import { seededDice } from '@dodeca/dice';
import type { Command } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { EMPTY_TABLE } from '../kernel/state.ts';
import { ReplayIndex } from '../replay/replay-index.ts';
import { summariser } from '../replay/summariser.ts';
import { botMove, oneOf } from '../testing/bot.ts';
import { brawl } from '../testing/brawl.ts';
import { refolded } from '../testing/refolded.ts';
import { TestTable } from '../testing/test-table.ts';
import { rewindTo } from './rewind-to.ts';

test.each([1, 10, 71])(
  'undos, redos and rewinds upon one another leave a log that adds up (%i)',
  (seed) => {
    const table = new TestTable(brawl, seed);
    const [roll, index, summaryOf] = [
      seededDice(seed),
      new ReplayIndex(),
      summariser(brawl, EMPTY_TABLE),
    ];
    table.seat('Ana');

    function rewindFar() {
      for (const decision of table.decisions.slice(index.head))
        index.add(
          summaryOf({ at: 0, ...decision, feedOf: (audience) => decision.feed[audience] ?? [] }),
        );
      const { moments } = index.outline('gm', index.head);
      const past = index.pastAt(moments - roll(Math.min(moments, roll(2) === 1 ? 20 : 999)))!;
      const { state } = table.decisions[past.position - 1]!;
      table.attempt(rewindTo({ ...past, state }));
      expect(table.state.game).toEqual(state.game);
    }

    function reversal(): Command {
      const { done, undone } = table.state.history;
      const type = oneOf(['undo', 'undo', 'redo', 'redo', 'rewind'] as const, roll)!;
      const steps =
        type === 'redo' ? undone.slice(-3).flatMap((each) => each.steps) : done.slice(-25);
      return { type, action: oneOf(steps, roll)?.action ?? 'nothing' };
    }

    for (let turn = 0; turn < 400; turn++) {
      const { seat, command } = botMove(table, roll, (creature) => ({
        type: 'hurt',
        creature,
        amount: 3,
      }));
      if (roll(12) === 1) rewindFar();
      else if (roll(5) === 1) table.try(reversal());
      else table.try(command, seat);
      const actions = table.state.history.done.map(({ serial }) => serial);
      expect(new Set(actions).size).toBe(actions.length);
    }
    expect(refolded(table)).toEqual(table.state);
  },
);
