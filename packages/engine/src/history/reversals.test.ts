import { expect, test } from 'vitest';
import { brawl } from '../testing/brawl.ts';
import { refolded } from '../testing/refolded.ts';
import { TestTable } from '../testing/test-table.ts';
import { importScene } from '../game/scenes/imports.ts';
import { sceneOf } from '../game/scenes/scene.ts';
import { rewindTo } from './rewind-to.ts';

const MB = 2 ** 20;
const bytesOf = (value: unknown) => JSON.stringify(value).length;

/** A table with scenes of about a megabyte and a half each. */
function withLargeScenes(count: number) {
  const table = new TestTable(brawl, 1);
  const { layout } = sceneOf(table.state.game);
  const notes = { long: { at: [1, 1], title: 'Long', text: 'x'.repeat(1.5 * MB) } };
  for (let made = 0; made < count; made++)
    table.perform(
      importScene({
        name: `Scene ${made}`,
        layout: { ...layout, notes },
        fog: 'none',
        dark: false,
      }),
    );
  return table;
}

function rewind(table: TestTable, position: number) {
  const { state } = table.decisions[position - 1]!;
  table.perform(rewindTo({ position, state, stood: () => false, gone: [], restored: [] }));
}

test('undo, redo and both rewinds are a few bytes, however much they take back', () => {
  const table = withLargeScenes(3);
  const [whole, [first, , last]] = [table.state.game, table.actions];
  const from = table.log.length;
  table.do({ type: 'undo', action: last! });
  table.do({ type: 'redo', action: last! });
  table.do({ type: 'rewind', action: first! });
  table.do({ type: 'redo', action: first! });
  rewind(table, 1);
  expect(table.state.game).toEqual(table.decisions[0]!.state.game);
  table.do({ type: 'redo', action: table.seatView().gm!.redo!.action });

  expect(table.state.game).toEqual(whole);
  expect(Math.max(...table.log.slice(from).map(bytesOf))).toBeLessThan(250);
  expect(refolded(table)).toEqual(table.state);
});

test('rewinds to and fro leave a history that is bounded in bytes, and the latest can be redone', () => {
  const table = withLargeScenes(1);
  const made = table.log.length;
  for (let turn = 0; turn < 16; turn++) rewind(table, turn % 2 === 0 ? 1 : made);
  expect(bytesOf(table.state.history)).toBeLessThan(6 * MB);
  table.do({ type: 'redo', action: table.seatView().gm!.redo!.action });
  expect(table.state.game).toEqual(table.decisions[0]!.state.game);
  expect(refolded(table)).toEqual(table.state);
});

test('a redo takes back the latest undo of its action, and not an earlier rewind over it', () => {
  const table = new TestTable(brawl, 1);
  for (const name of ['Attic', 'Cellar'])
    table.do({ type: 'new-scene', name, size: { width: 9, height: 9 } });
  const [attic] = table.actions;
  rewind(table, 1);
  rewind(table, 2);
  const { game } = table.state;
  table.do({ type: 'undo', action: attic! });
  table.do({ type: 'redo', action: attic! });
  expect(table.state.game).toEqual(game);
});

test('very large steps push the oldest out of reach, and the refusal says what to do', () => {
  const table = withLargeScenes(4);
  for (const scene of Object.keys(table.state.game.scenes).slice(1))
    table.do({ type: 'delete-scene', scene });
  const deletions = table.log
    .slice(-4)
    .map((commit) => commit.find((event) => event.type === 'step-recorded')!.step.action);
  expect(table.try({ type: 'undo', action: deletions[0]! })).toMatchObject({
    reason: expect.stringMatching(/too long ago.*The timeline can rewind to it/),
  });
  table.do({ type: 'rewind', action: deletions[1]! });
  expect(Object.keys(table.state.game.scenes)).toHaveLength(4);
});

test('neither an undo nor a redo takes away the scene that an empty party is in', () => {
  const table = new TestTable(brawl, 1);
  table.do({ type: 'new-scene', name: 'Attic', size: { width: 9, height: 9 } });
  const [making, scene] = [table.lastAction, table.view('gm').scene!.id];
  table.do({ type: 'delete-scene', scene });
  const deleting = table.lastAction;
  table.do({ type: 'undo', action: deleting });
  table.do({ type: 'bring-party', scene });
  expect([
    table.try({ type: 'undo', action: making }),
    table.try({ type: 'redo', action: deleting }),
    table.seatView().gm!.redo,
  ]).toMatchObject([{ code: 'entangled' }, { code: 'illegal' }, null]);
});
