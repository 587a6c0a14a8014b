import { asRead, openPartOf } from '@dodeca/journal';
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

test('a handout that was shown keeps every word for its readers, and a private one every byte', () => {
  const table = new TestTable(brawl, 1);
  const text =
    '---\nTo: Wren\n---\n100%% sure\n\n> [!gm] Hi\n\n[Knock](door) ![[Bell]] [[a|b]] [[Inn]]';
  const set = (id, shownTo) => [
    { type: 'handout-set', id, handout: { title: id, text, author: table.gm, shownTo } },
  ];
  const [upgrade, texts] = [fromFormat1(brawl).begin(), new Map()];
  const log = [...table.log, set('shown', 'everyone'), set('own', [])].map((commit) =>
    upgrade(commit, { at: 0, texts }),
  );
  const [{ shown, own }] = refolded({ rules: brawl, log }).room.pages;
  const read = asRead(openPartOf(texts.get(shown.revision)), () => null);
  expect(read.replaceAll('\\', '')).toBe(
    '\n---\nTo: Wren\n---\n100%% sure\n\n> [!gm] Hi\n\nKnock ![[Bell]] [[a|b]] Inn',
  );
  expect(texts.get(own.revision)).toBe(text);
});
