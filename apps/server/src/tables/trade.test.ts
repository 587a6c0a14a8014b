import type { DungeonCommand } from '@dodeca/crazy-dungeon';
import type { HeroView, WorldView } from '@dodeca/crazy-dungeon/public';
import type { Command } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { gathering } from '../testing/host.ts';
import type { Visitor } from '../testing/visitor.ts';

const rule = (command: DungeonCommand): Command => ({ type: 'rules', command });

const packOf = (visitor: Visitor, hero: string) =>
  (visitor.table.creatures[visitor.id(hero)]!.sheet as HeroView).pack;

test.each([
  ['a pile', 'Too late: that has just been taken.'],
  ['the shop', 'Water Skin is sold out.'],
])('of two who grab the last thing in %s, one gets it', async (where, reason) => {
  const { gm, ana, ben, settled } = await gathering();
  const item = 'water-skin';
  await gm.must(rule({ type: 'make-pile', name: 'Chest' }));
  await settled();
  const pile = (gm.table.world as WorldView).trade.piles[0]!.id;
  await gm.must(rule({ type: 'put-item', place: { pile }, item, count: 1 }));
  await gm.must(rule({ type: 'set-pile', pile, shown: true }));
  await gm.must(rule({ type: 'set-ware', item, ware: { left: 1 } }));
  await gm.must(rule({ type: 'set-shop', open: true }));

  const grab = (creature: string) =>
    where === 'a pile'
      ? rule({ type: 'claim-item', creature, pile, stack: item, count: 1 })
      : rule({ type: 'buy', creature, item, count: 1, gold: 1 });
  const answers = await Promise.all([
    ana.send(grab(gm.id('Wren'))),
    ben.send(grab(gm.id('Brogg'))),
  ]);
  await settled();

  expect(answers.filter(({ ok }) => !ok)).toMatchObject([{ reason }]);
  const skins = ['Wren', 'Brogg'].map((hero) => packOf(gm, hero).bearer.items[item] ?? 0);
  expect(skins).toEqual(answers.map(({ ok }) => Number(ok)));
});

test('a renamed bow keeps the GM’s note, which no player ever receives', async () => {
  const { host, gm, ana, ben, spectator, everyone, settled } = await gathering();
  const [creature, stack] = [gm.id('Wren'), 'long-bow'];
  await gm.must(rule({ type: 'note-item', place: { creature }, stack, was: null, note: 'cursed' }));
  await ana.must(rule({ type: 'rename-item', creature, stack, name: 'Whisper' }));
  await host.restart(...everyone);
  await settled();

  const whisper = packOf(gm, 'Wren').items.find(({ name }) => name === 'Whisper');
  expect(whisper?.notes).toEqual([{ text: 'cursed', count: 1 }]);
  for (const { frames } of [ana, ben, spectator]) {
    expect(frames.join()).toContain('Whisper');
    expect(frames.join()).not.toContain('cursed');
  }
});
