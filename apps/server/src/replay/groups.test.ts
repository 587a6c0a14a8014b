import { ReplayClient } from '@dodeca/client';
import { expect, test } from 'vitest';
import { bodyOf, gathering } from '../testing/host.ts';
import { NEW_SCENE, twoRooms } from '../testing/two-rooms.ts';
import type { Visitor } from '../testing/visitor.ts';

/** Wren is in the second round of a fight with a goblin below, and the GM is looking at Brogg. */
async function wrenFightsBelow() {
  const all = await gathering();
  const { host, gm } = all;
  const [wren, brogg] = [gm.id('Wren'), gm.id('Brogg')];
  await gm.must(NEW_SCENE);
  const cellar = gm.table.scene!.id;
  for (const command of twoRooms(cellar).slice(0, -1)) await gm.must(command);
  await gm.must({ type: 'set-scene', scene: cellar, fog: 'none' });
  await gm.must({ type: 'bring-party', scene: cellar, at: [4, 4], creatures: [wren] });
  await gm.must({ type: 'start-fight' });
  await gm.must({ type: 'next', step: gm.desk.step });
  await gm.must({ type: 'turn-to', group: gm.seat.groups![0]!.id });
  const fightsOf = async ({ pass }: Visitor) =>
    bodyOf(await host.api.recap(pass)).fights.map(({ foes, rounds, outcome }) => [
      foes,
      rounds.map(({ round }) => round),
      outcome,
    ]);
  return { ...all, wren, brogg, cellar, fightsOf };
}

test('the GM’s replay draws each moment in the group that it happened to', async () => {
  const { host, gm, ana, ben, wren, brogg, cellar, settled } = await wrenFightsBelow();
  const hall = gm.table.scene!.id;
  await ana.must({ type: 'move', creature: wren, to: [5, 5] });
  await ben.must({ type: 'move', creature: brogg, to: [9, 7] });
  await settled();
  const { moments } = bodyOf(await host.api.outline(gm.pass));
  const replay = new ReplayClient(host.api, gm.pass);
  const drawn = [];
  for (const back of [3, 2, 1]) {
    await replay.seek(moments - back);
    drawn.push([replay.seen.table!.scene!.id, replay.seen.table!.tokens[wren]]);
  }
  expect(drawn).toEqual([
    [hall, undefined],
    [cellar, [5, 5]],
    [hall, undefined],
  ]);
  expect(bodyOf(await host.api.reel(gm.pass, moments - 2)).table.group).toBe('Wren');
});

test('a fight that another group joins is one fight in the recap', async () => {
  const { gm, ana, ben, brogg, fightsOf } = await wrenFightsBelow();
  await gm.must({ type: 'rejoin', creatures: [brogg] });
  await gm.must({ type: 'next', step: gm.desk.step });
  for (const each of [gm, ana])
    expect(await fightsOf(each)).toEqual([['Goblin', [1, 2, 3], 'going on']]);
  expect(await fightsOf(ben)).toEqual([['Goblin', [2, 3], 'going on']]);
  await gm.must({
    type: 'rewind',
    action: gm.seen.feed.entries.findLast(({ line }) => line.includes(' rejoins '))!.action!,
  });
  expect(await fightsOf(gm)).toEqual([['Goblin', [1, 2], 'going on']]);
});

test('of two fights that meet, the recap has the longer go on', async () => {
  const { gm, brogg, cellar, fightsOf } = await wrenFightsBelow();
  await gm.must({ type: 'set-scene', scene: cellar, fog: 'hand' });
  await gm.must({ type: 'set-fog', scene: cellar, revealed: false, area: { room: [4, 4] } });
  await gm.must({ type: 'bring-party', scene: cellar, at: [14, 4], creatures: [brogg] });
  await gm.must({ type: 'start-fight' });
  await gm.must({ type: 'set-scene', scene: cellar, fog: 'none' });
  expect(await fightsOf(gm)).toEqual([
    ['Goblin', [1, 2], 'going on'],
    ['', [1], 'joined another'],
  ]);
});

test('an undo of what a group did apart reaches its player, who has connected since the rejoining', async () => {
  const { host, gm, ana, hurt } = await gathering();
  const creatures = [gm.id('Wren')];
  await gm.must({ type: 'split', creatures });
  await hurt('Wren', 3);
  const { action } = gm.desk.undo!;
  await gm.must({ type: 'rejoin', creatures });
  await host.restart(gm, ana);
  await gm.must({ type: 'undo', action });
  const later = await host.visit(ana.pass).is('live');
  expect((await ana.caughtUp()).lines).toEqual(later.lines);
});
