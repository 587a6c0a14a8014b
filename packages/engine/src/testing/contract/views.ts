import { type Dice, seededDice } from '@dodeca/dice';
import { applyPatches, type Command, diff } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { AUDIENCES } from '../../kernel/audiences.ts';
import { copyOf } from '../../kernel/events.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { TableState } from '../../kernel/state.ts';
import type { Viewer } from '../../views/projector.ts';
import { seatViewer } from '../../views/seat-view.ts';
import { partySeesChange, tableViewer } from '../../views/table-view.ts';
import { botMove, oneOf } from '../bot.ts';
import type { TestTable } from '../test-table.ts';
import { seedsOf, skirmish, type Subject } from './subject.ts';

const viewersOf = (rules: RuleSet, state: TableState): Viewer<unknown>[] => [
  ...AUDIENCES.map((audience) => tableViewer(rules, audience, state)),
  ...Object.keys(state.room.seats).map((seat) => seatViewer(rules, seat, state)),
];

/** What the bot leaves alone: scenes, fog, and who runs whom. */
function upheaval({ state: { game, room } }: TestTable, roll: Dice): Command {
  const scene = oneOf(Object.keys(game.scenes), roll)!;
  const creature = oneOf(Object.keys(game.creatures), roll) ?? 'nobody';
  return oneOf<Command>(
    [
      { type: 'new-scene', name: 'Cellar', size: { width: 14, height: 14 } },
      { type: 'open-scene', scene },
      { type: 'open-scene', scene: game.scene },
      { type: 'bring-party', scene },
      { type: 'set-scene', scene, fog: oneOf(['none', 'hand', 'sight'] as const, roll)! },
      { type: 'lend', creature, to: oneOf(Object.keys(room.seats), roll)! },
      { type: 'end-fight' },
    ],
    roll,
  )!;
}

export function views(subject: Subject) {
  const { rules, ruleMoves } = subject;

  /** From a copy of the game and the real world, so that nothing that was kept can count. */
  function afresh(state: TableState): unknown[] {
    const plain = { ...rules, worldFor: undefined };
    return viewersOf(plain, { ...state, game: copyOf(state.game) }).map(({ view }) => view);
  }

  const seeds = seedsOf(subject, 2);
  test.each(seeds)('kept views, and their patches applied, equal fresh ones (%i)', (seed) => {
    const [{ table }, roll] = [skirmish(subject), seededDice(seed)];
    const viewers = viewersOf(rules, table.state);
    let shown: TableState = table.state;
    let held = copyOf(viewers.map(({ view }) => view));

    function show(state: TableState): void {
      const { changes } = table.decisions.at(-1)!;
      const patches = viewers.map((each) => copyOf(each.step(state, changes)));
      held = patches.map((each, index) => applyPatches(held[index], each));
      expect(partySeesChange(rules, shown, state, changes)).toBe(
        patches[AUDIENCES.indexOf('party')]!.length > 0,
      );
      shown = state;
      const fresh = afresh(state);
      const kept = viewers.map(({ view }) => view);
      expect([diff({ ...held }, { ...fresh }), diff({ ...kept }, { ...fresh })]).toEqual([[], []]);
    }

    for (let turn = 0; turn < 200; turn++) {
      const before = table.state;
      const { seat, command } =
        roll(10) === 1
          ? { seat: table.gm, command: upheaval(table, roll) }
          : botMove(table, roll, ruleMoves);
      if (!table.try(command, seat).ok) continue;
      const { state, changes } = table.decisions.at(-1)!;
      expect(diff(before, state, changes)).toEqual(diff(before, state));
      // A viewer may also miss commits, or be sent back, and then these changes are not its own.
      const luck = roll(12);
      if (luck === 1) show(oneOf(table.decisions.slice(2), roll)!.state);
      else if (luck > 2) show(state);
    }
  });

  test('a horde shares one view of its sheet', () => {
    const { table } = skirmish({ ...subject, rules: { ...rules, arrive: undefined } });
    const { creatures } = tableViewer(rules, 'gm', table.state).view;
    expect(creatures[table.id('Foe 3')]!.sheet).toBe(creatures[table.id('Foe 1')]!.sheet);
  });
}
