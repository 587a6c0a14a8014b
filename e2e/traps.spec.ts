import type { Command } from '@dodeca/protocol';
import { NEW_SCENE, twoRooms } from '../apps/server/src/testing/two-rooms.ts';
import { expect, test } from './fixtures/index.ts';
import { clickAt, dragOver, overhear, pickTool, pixelOf } from './fixtures/map.ts';
import { dialog } from './fixtures/opening.ts';
import { newTable } from './fixtures/seating.ts';
import {
  button,
  card,
  choose,
  clickToken,
  goOn,
  log,
  region,
  show,
  useTool,
} from './fixtures/table.ts';

const BLAST = {
  name: 'Blast',
  when: 'turn',
  to: 'other',
  does: [{ kind: 'damage', amount: '1' }],
  area: { shape: 'cone', size: 5 },
};

test('the GM sets conditions and traps, and both sides lay areas', async ({
  server,
  newBrowser,
}) => {
  const table = await newTable(server);
  const gm = await table.seatGm(await newBrowser('laptop'));
  const page = await newBrowser('phone');
  const sentToAna = overhear(page);
  const ana = await table.seatPlayer(page, 'Ana', 'Wren');
  await table.asGm(async (client) => {
    const send = async (command: Command) =>
      expect(await client.send(command)).toEqual({ ok: true });
    const rule = (command: object) => send({ type: 'rules', command });
    const creatures = () => Object.values(client.seen.table!.creatures);
    const wren = creatures()[0]!.id;
    await send(NEW_SCENE as Command);
    const scene = client.seen.table!.scene!.id;
    for (const command of twoRooms(scene).slice(0, 2)) await send(command);
    await send({ type: 'bring-party', scene, at: [4, 5] });
    await send({ type: 'move', creature: wren, to: [7, 5] });
    for (const number of ['max-hp', 'hp'])
      await rule({ type: 'set-number', creature: wren, number, value: 60 });
    const attacks = [{ name: 'Bite', damage: '1d2', class: 'melee' }];
    const { builtIn } = (
      client.seen.table!.world as { monsters: { builtIn: Record<string, object> } }
    ).monsters;
    await rule({
      type: 'save-monster',
      monster: { ...builtIn.goblin, name: 'Drake', attacks, abilities: [BLAST] },
    });
    const drake = client.seen.seat!.gm!.bestiary.find(({ name }) => name === 'Drake')!.id;
    await send({ type: 'place', monster: drake, count: 1, at: [3, 7] });
    await send({ type: 'place', monster: 'skeleton', count: 1, at: [4, 5] });
    await send({ type: 'place', monster: 'rat', count: 1, at: [4, 3], hidden: true });
    await rule({
      type: 'save-own-item',
      id: null,
      item: {
        name: 'Horn',
        art: 'hunting-horn',
        words: '',
        heals: null,
        load: 0,
        price: 0,
        abilities: [BLAST],
      },
    });
    const item = (client.seen.table!.world as { trade: { own: { id: string }[] } }).trade.own[0]!
      .id;
    await rule({ type: 'put-item', place: { creature: wren }, item, count: 1 });
  });
  const bar = (who = gm) => who.getByRole('toolbar', { name: 'Area' });
  const caught = (who = gm) =>
    who.getByRole('group', { name: 'Under the area' }).getByRole('button', { pressed: true });

  await test.step('an area selects two, who get a condition and an ability', async () => {
    await show(gm, 'Log');
    await pickTool(gm, 'Select with an area');
    await dragOver(gm, [3.5, 6.5], [4.5, 6.5]);
    await expect(caught()).toHaveText(['Drake', 'Skeleton']);
    await button(bar(), 'Select: 2 creatures').click();
    await button(region(gm, 'Orders'), 'Condition').click();
    await dialog(gm).getByLabel('Or one called').fill('Soaked');
    await button(dialog(gm), 'Set the condition').click();
    await expect(log(gm)).toContainText('Drake and Skeleton are Soaked');
    await button(region(gm, 'Orders'), 'Condition').click();
    await expect(button(dialog(gm), /^Soaked/)).toBeVisible();
    await button(dialog(gm), /^Prone/).click();
    await expect(log(gm)).toContainText('Drake and Skeleton are Prone');

    await choose(gm, 'More for Drake and Skeleton', 'Let an ability loose');
    await dialog(gm).getByLabel('Start from').selectOption({ label: 'Web' });
    await button(dialog(gm), 'Let it loose').click();
    await expect(card(gm, 'Web')).toContainText(/Drake.*Skeleton/s);
    await button(gm, /^Undo: Web/)
      .first()
      .click();
    await button(gm, 'Deselect').click();
  });

  await test.step('a door and a pile spring their traps', async () => {
    await clickAt(gm, [8, 5.9], { button: 'right' });
    await gm.getByRole('menuitem', { name: 'Set a trap' }).click();
    await button(dialog(gm), 'Poison needle').click();
    await button(dialog(gm), /^Save$/).click();
    await expect(dialog(gm)).toHaveCount(0);
    expect(sentToAna()).not.toMatch(/needle|Trapped/);
    await show(ana, 'Map');
    await clickAt(ana, [8, 5.5]);
    await expect(log(gm)).toContainText('Wren springs Trapped door');

    await useTool(gm, 'Loot');
    await dialog(gm).getByLabel('Name of a new pile').fill('Chest');
    await button(dialog(gm), 'Make a pile').click();
    await button(dialog(gm), 'Set a trap').click();
    await button(dialog(gm), 'Darts').click();
    await button(dialog(gm), 'Save the trap').click();
    await button(dialog(gm), 'Disarm').click();
    await expect(button(dialog(gm), 'Trap: Darts, spent')).toBeVisible();
    await gm.keyboard.press('Escape');
  });

  await test.step('Ana aims a cone by touch, and the GM orders one by keys', async () => {
    await button(gm, 'Start a fight').click();
    await show(gm, 'Log');
    await show(ana, 'Act');
    await button(ana.getByRole('group', { name: 'Action' }), 'Blast').click();
    await button(ana, 'Lay the area, a cone').click();
    await expect(bar(ana)).toBeVisible();
    await ana.touchscreen.tap(...(await pixelOf(ana, [5.5, 4.5])));
    await expect(caught(ana)).toHaveText(['Skeleton']);
    await button(bar(ana), 'Aim: 1 creature').click();
    await button(ana, /^Ready/).click();

    await clickToken(gm, 'Drake');
    await choose(gm, /^Action:/, 'Blast');
    await button(gm, 'Lay the area, a cone').click();
    await expect(caught()).toHaveText(['Skeleton', 'Wren']);
    await gm.keyboard.press('ArrowDown');
    await gm.keyboard.press('ArrowDown');
    await expect(caught()).toHaveText(['Wren']);
    await gm.keyboard.press('Enter');
    await expect(bar()).toHaveCount(0);
    await button(gm, /^Order$/).click();
  });

  await test.step('the GM includes the hidden rat, of which Ana hears nothing', async () => {
    const include = button(log(gm), /^Include$/);
    while (
      !(await log(gm)
        .getByText(/also covers/)
        .isVisible())
    )
      await goOn(gm);
    await include.click();
    await expect(card(gm, 'Wren’s Blast').last()).toContainText('Rat');
    expect(sentToAna()).not.toMatch(/\bRat\b/);
  });
});
