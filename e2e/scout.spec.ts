import type { Command } from '@dodeca/protocol';
import { NEW_SCENE, twoRooms } from '../apps/server/src/testing/two-rooms.ts';
import { group, heroMenu, strip, turnTo } from './fixtures/groups.ts';
import { expect, test } from './fixtures/index.ts';
import { clickAt, overhear } from './fixtures/map.ts';
import { newTable } from './fixtures/seating.ts';
import {
  button,
  card,
  choose,
  goOn,
  log,
  plan,
  region,
  show,
  token,
  track,
} from './fixtures/table.ts';

/** The party waits in the west room. A pit lies in the corridor, and stairs lead down from the east room. */
async function keep(...args: Parameters<typeof newTable>) {
  const table = await newTable(...args);
  const prepare = () =>
    table.asGm(async (gm) => {
      const send = async (command: Command) => expect(await gm.send(command)).toEqual({ ok: true });
      const id = (name: string) =>
        Object.values(gm.seen.table!.creatures).find((each) => each.name === name)!.id;
      async function floor(name: string) {
        await send({ ...NEW_SCENE, name } as Command);
        const scene = gm.seen.table!.scene!.id;
        for (const command of twoRooms(scene).slice(0, 2)) await send(command);
        return scene;
      }
      const cellar = await floor('Cellar');
      await send({ type: 'place', monster: 'skeleton', count: 1, at: [16, 7] });
      const scene = await floor('Hall');
      await send({ type: 'bring-party', scene, at: [4, 5] });
      await send({ type: 'move', creature: id('Wren'), to: [7, 5] });
      await send({ type: 'move', creature: id('Brogg'), to: [6, 2] });
      await send({ type: 'add-person', name: 'Cook', art: 'cowled', at: [7, 8] });
      await send({ type: 'add-person', name: 'Porter', art: 'cowled', at: [5, 2] });
      await send({ type: 'give-numbers', creature: id('Porter'), monster: 'highway-robber' });
      await send({ type: 'hire', creatures: [id('Porter')], on: true });
      const ends = [scene, cellar].map((each) => ({ scene: each, at: [12, 5] }));
      await send({ type: 'link-exits', kind: 'stairs', ends } as Command);
      await send({
        type: 'set-trigger',
        scene,
        trigger: 'pit',
        name: 'Spiked pit',
        outline: [
          [10, 5],
          [11, 5],
          [11, 6],
          [10, 6],
        ],
        repeats: false,
        effects: [{ kind: 'roll', who: 'hero', terms: { check: { skill: 'acrobatics' }, tn: 6 } }],
      });
    });
  return { ...table, prepare };
}

test('a scout meets a trap and fights below, while the others fight above', async ({
  server,
  newBrowser,
}) => {
  const table = await keep(server);
  const gm = await table.seatGm(await newBrowser('laptop'));
  const ana = await table.seatPlayer(await newBrowser('phone'), 'Ana', 'Wren');
  const page = await newBrowser('laptop');
  const sentToBen = overhear(page);
  const ben = await table.seatPlayer(page, 'Ben', 'Brogg');
  await table.prepare();
  async function walkEast(to: number) {
    await token(ana, 'Wren').press('ArrowRight');
    await expect(token(ana, 'Wren')).toHaveAttribute('data-cell', `${to},5`);
  }

  await test.step('Wren goes ahead, and the pit asks her for a roll', async () => {
    await heroMenu(gm, 'Wren', 'Split off');
    await show(ana, 'Map');
    await expect(token(ana, 'Wren')).toHaveAttribute('data-cell', '7,5');
    await clickAt(ana, [8, 5.5]);
    await show(gm, 'Log');
    await expect(button(gm, /^Undo: .*door/i).first()).toBeVisible();
    for (const cell of [8, 9, 10]) await walkEast(cell);
    await expect(log(gm)).toContainText('Wren springs Spiked pit');
    await button(ana, /^Roll \dd12/).click();
    await expect(card(gm, /^Acrobatics/)).toContainText('Wren');
    await expect(token(ben, 'Wren')).toHaveCount(0);
  });

  await test.step('she takes the stairs, and a fight starts there', async () => {
    await show(ana, 'Map');
    for (const cell of [11, 12]) await walkEast(cell);
    await button(ana, 'Take the stairs').click();
    await expect(token(ana, 'Skeleton')).toBeAttached();
    await expect(token(gm, 'Skeleton')).toBeAttached();
    await button(gm, 'Start a fight').click();
    await expect(group(gm, 'Wren')).toContainText('Round 1 · Cellar');
    await expect(track(ben)).toHaveCount(0);
  });

  await test.step('upstairs the hireling fights, and the cook stays out of it', async () => {
    await turnTo(gm, 'Brogg');
    await table.asGm((client) =>
      client.send({ type: 'place', monster: 'toll-troll', count: 1, at: [6, 7] }),
    );
    await expect(token(gm, 'Toll Troll')).toBeAttached();
    await button(gm, 'Start a fight').click();
    const targets = ben.getByRole('group', { name: 'Target' });
    await expect(button(targets, 'Toll Troll')).toBeVisible();
    await expect(button(targets, 'Cook')).toHaveCount(0);
    await plan(ben, 'Axe', 'Toll Troll');
    await button(region(gm, 'Orders'), /^Order/).click();
    await expect(region(gm, 'Orders')).toContainText('hireling, awaiting orders');
    await button(region(gm, 'Orders'), /^Order/).click();
    await expect(group(gm, 'Brogg')).toContainText('Waits for the next turn');
    await goOn(gm);
    await expect(card(ben, /Toll Troll/)).toBeVisible();
    await expect(token(ben, 'Cook')).toHaveAccessibleName('Cook, neutral');
    await expect(token(ben, 'Porter')).toHaveAccessibleName(/^Porter, hireling/);
  });

  await test.step('after a restart, both fights are where they were', async () => {
    await show(ana, 'Act');
    await plan(ana, 'Long Bow', 'Skeleton');
    await server.stop();
    await server.start();
    await gm.reload();
    await expect(group(gm, 'Brogg')).toContainText('Round 1 · Hall');
    await turnTo(gm, 'Wren');
    await goOn(gm);
    await show(ana, 'Log');
    await expect(card(ana, 'Long Bow at Skeleton')).toBeVisible();
    await expect(log(ana)).not.toContainText('Toll Troll');
    await expect(log(ben)).toContainText('Toll Troll');
    expect(sentToBen()).toContain('Toll Troll');
    expect(sentToBen()).not.toMatch(/Skeleton|Cellar|Spiked/);
  });

  await test.step('she comes back up, and walks into their fight', async () => {
    await choose(gm, 'More for this fight', 'End the fight');
    await expect(track(ana)).toHaveCount(0);
    await show(ana, 'Map');
    await button(ana, 'Back by the stairs').click();
    await button(ana, 'Take the stairs').click();
    await expect(token(ana, 'Skeleton')).toHaveCount(0);
    for (let cell = 11; cell >= 7; cell--) {
      await token(ana, 'Wren').press('ArrowLeft');
      await expect(token(gm, 'Wren')).toHaveAttribute('data-cell', `${cell},5`);
    }
    await expect(log(ben)).toContainText('Wren rejoins Brogg');
    await expect(strip(gm)).toHaveCount(0);
    await expect(token(ana, 'Toll Troll')).toBeAttached();
    await expect(track(ana)).toContainText('Round 1');
  });
});
