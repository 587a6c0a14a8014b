import { applyPatches, diff, type Patch } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { brawl } from '../../testing/brawl.ts';
import { refolded } from '../../testing/refolded.ts';
import { TestTable } from '../../testing/test-table.ts';
import { fromFormat1 } from './upgrade.ts';

// Games that the release really stored are upgraded in `e2e/processes/upgrade.test.ts`.

test('an undo that no reference gives, and its redo, still leave the games that their patches left', () => {
  const table = new TestTable(brawl, 1);
  table.do({ type: 'place', monster: 'rat', count: 2 });
  const { game, history } = table.state;
  const [gone, hurt] = Object.keys(game.creatures) as [string, string];
  const wrote: Patch[] = [
    [['creatures', gone]],
    [['scenes', game.scene, 'tokens', gone]],
    [['creatures', hurt, 'sheet', 'hp'], 7],
  ];
  const [steps, undone] = [history.done, applyPatches(game, wrote)];
  const log = [
    ...table.log,
    [{ type: 'undone', undoing: { steps, wrote } }],
    [{ type: 'redone', action: table.lastAction, steps, patches: diff(undone, game) }],
  ].map(fromFormat1(brawl).begin());

  expect(refolded({ rules: brawl, log: log.slice(0, -1) }).game).toEqual(undone);
  expect(refolded({ rules: brawl, log })).toMatchObject({ game, history: { done: [] } });
});
