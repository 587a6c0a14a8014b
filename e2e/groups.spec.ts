import { readFile } from 'node:fs/promises';
import { group, heroMenu, strip, turnTo } from './fixtures/groups.ts';
import { expect, test } from './fixtures/index.ts';
import { newTable } from './fixtures/seating.ts';
import { slowLink } from './fixtures/slow-link.ts';
import {
  button,
  choose,
  log,
  plan,
  region,
  say,
  show,
  tableMenu,
  token,
  track,
} from './fixtures/table.ts';

/** With a second scene, and a monster in each. */
async function twoFloors(...[server, rules]: Parameters<typeof newTable>) {
  const table = await newTable(server, rules);
  await table.asGm(async (gm) => {
    const scene = gm.seen.table!.scene!.id;
    const monster = (name: string) =>
      gm.seen.seat!.gm!.bestiary.find((each) => each.name === name)!.id;
    await gm.send({ type: 'place', monster: monster('Goblin'), count: 1 });
    await gm.send({ type: 'new-scene', name: 'Cellar', size: { width: 14, height: 10 } });
    await gm.send({ type: 'set-scene', scene: gm.seen.table!.scene!.id, fog: 'none' });
    await gm.send({ type: 'place', monster: monster('Skeleton'), count: 1 });
    await gm.send({ type: 'open-scene', scene });
  });
  return table;
}

test('two groups talk and fight apart, take in a latecomer, and rejoin', async ({
  server,
  newBrowser,
}) => {
  const table = await twoFloors(server);
  const page = await newBrowser('laptop');
  const link = await slowLink(page);
  const gm = await table.seatGm(page);
  const ana = await table.seatPlayer(await newBrowser('phone'), 'Ana', 'Wren');
  await table.addPlayer('Ben', 'Brogg');
  const spectator = await newBrowser();
  await spectator.goto(table.links.spectator);

  await test.step('a hero goes below, and only the GM has groups to turn between', async () => {
    await expect(strip(gm)).toHaveCount(0);
    await heroMenu(gm, 'Wren', 'Send to Cellar');
    await expect(group(gm, 'Wren')).toHaveAttribute('aria-pressed', 'true');
    await expect(ana.getByText('Group: Wren')).toBeVisible();
    await expect(spectator.getByText('Watching Brogg')).toBeVisible();
    await expect(strip(ana)).toHaveCount(0);
    await expect(token(ana, 'Brogg')).toHaveCount(0);
  });

  await test.step('the box says who will hear, and the log whose each entry is', async () => {
    await Promise.all([show(gm, 'Log'), show(ana, 'Log')]);
    await expect(button(gm, 'To group')).toBeVisible();
    await say(gm, 'Something rattles');
    await ana.getByLabel('Say or roll something').fill('/me listens');
    await expect(region(ana, 'Chat')).toContainText('Stays with the group');
    await say(ana, '/me listens');
    await expect(region(ana, 'Chat')).toContainText('Table talk');
    await say(ana, 'Pizza is here');
    await expect(log(spectator)).toContainText('Pizza is here');
    await expect(log(spectator)).not.toContainText(/rattles|listens/);
    await expect(log(ana)).toContainText('Something rattles');

    await button(gm, 'Search the log').click();
    await gm.getByLabel('Filter the log').selectOption('Group: Wren');
    await expect(region(gm, 'Found')).toContainText('listens');
    await expect(region(gm, 'Found')).not.toContainText('Pizza');
    await button(gm, 'Done').click();

    await tableMenu(gm, 'Save and export');
    const [file] = await Promise.all([
      gm.waitForEvent('download'),
      button(gm, 'Download the log').click(),
    ]);
    expect(await readFile(await file.path(), 'utf8')).toMatch(
      /_Wren:_\n[^_]*rattles[^_]*_Everyone:_\n[^_]*Pizza/,
    );
    await gm.keyboard.press('Escape');
  });

  await test.step('a press that crosses a turn means the group that was on screen', async () => {
    await link.hold();
    await group(gm, 'Brogg').click();
    await button(gm, 'Start a fight').click();
    await link.release();
    await expect(group(gm, 'Wren')).toContainText('Round 1 · Cellar');
    await expect(group(gm, 'Wren')).toContainText('Waits for orders');
    await expect(group(gm, 'Brogg')).toContainText('Exploring');
  });

  await test.step('two fights run at once, and an undo in one leaves the other', async () => {
    await button(gm, 'Start a fight').click();
    await expect(group(gm, 'Brogg')).toContainText('Round 1');
    await choose(gm, 'More for this fight', 'Skip to the next round');
    await expect(group(gm, 'Brogg')).toContainText('Round 2');
    await gm.keyboard.press('g');
    await expect(token(gm, 'Skeleton')).toBeAttached();
    await choose(gm, 'More for this fight', 'Skip to the next round');
    await expect(group(gm, 'Wren')).toContainText('Round 2');
    await turnTo(gm, 'Brogg');
    await button(gm, /^Undo: /)
      .first()
      .click();
    await expect(group(gm, 'Brogg')).toContainText('Round 1');
    await expect(group(gm, 'Wren')).toContainText('Round 2');
  });

  await test.step('the GM leads the spectators, and says where a latecomer arrives', async () => {
    await choose(gm, 'Rejoin, or lead the spectators', 'Spectators follow Wren');
    await expect(token(spectator, 'Skeleton')).toBeAttached();
    await table.addPlayer('Cy', 'Nix');
    await button(gm.getByRole('group', { name: 'Nix arrives' }), 'Beside Wren').click();
    await expect(token(spectator, 'Nix')).toBeAttached();
    await expect(group(gm, 'Nix and Wren')).toContainText('Round 2');
  });

  await test.step('they rejoin in mid-fight', async () => {
    await heroMenu(gm, 'Brogg', 'Rejoin Nix and Wren');
    await expect(gm.getByText('End the fight before the group goes')).toBeVisible();
    await choose(gm, 'More for this fight', 'End the fight');
    await expect(track(gm)).toHaveCount(0);
    await heroMenu(gm, 'Brogg', 'Rejoin Nix and Wren');
    await expect(strip(gm)).toHaveCount(0);
    await expect(track(gm)).toContainText('Round 2');
    await show(ana, 'Act');
    await plan(ana, 'Long Bow', 'Skeleton');
    await expect(track(ana)).toContainText(/Waiting for .*Ben/);
  });
});

test('a player turns between two heroes, and reads the sheet of one on the bench', async ({
  server,
  newBrowser,
}) => {
  const table = await twoFloors(server, 'X-Dice');
  const gm = await table.seatGm(await newBrowser('phone'));
  const ana = await table.seatPlayer(await newBrowser('laptop'), 'Ana', 'Hild');
  await show(ana, 'Party');
  await button(ana, 'Add a hero').click();
  await button(ana, 'Play Ysolde').click();

  await heroMenu(gm, 'Ysolde', 'Split off');
  await expect(region(gm, 'Hild').getByRole('listitem')).toHaveCount(1);
  await expect(button(region(ana, 'Ysolde'), /^Ysolde/)).toBeDisabled();
  await heroMenu(gm, 'Ysolde', 'Send to Cellar');
  await button(gm, 'Start a fight').click();
  await expect(group(ana, 'Ysolde')).toContainText('Waits for a plan');
  await expect(track(ana)).toHaveCount(0);
  await turnTo(ana, 'Ysolde');
  await expect(track(ana)).toContainText('Waiting for you');

  await heroMenu(gm, 'Hild', 'Put on the bench');
  await expect(region(gm, 'On the bench')).toContainText('Hild');
  await turnTo(ana, 'Hild');
  await expect(ana.getByText('Hild is on the bench')).toBeVisible();
  await show(ana, 'Sheet');
  await expect(region(ana, 'Hild’s sheet')).toBeVisible();

  await heroMenu(gm, 'Hild', 'Bring back beside Ysolde');
  await expect(strip(ana)).toHaveCount(0);
  await expect(token(ana, 'Hild')).toBeAttached();
  await expect(track(ana)).toContainText('Waiting for you');
});
