import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { consoleErrors, expect, test } from './fixtures/index.ts';
import { cue, goTo, story } from './fixtures/story.ts';
import { button, choose, goOn, region, show, tableMenu, track } from './fixtures/table.ts';

async function isAccessible(page: Page) {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test('the Drowned Well is run from a tablet and played by keys, announced, and passes axe', async ({
  server,
  newBrowser,
}) => {
  test.slow();
  const [gm, ana] = [await newBrowser('tablet'), await newBrowser('phone')];
  const errors = consoleErrors(gm, ana);
  const heard = region(ana, 'Announcements');

  await test.step('getting in', async () => {
    await gm.goto(server.hostLink);
    await button(gm, 'The Drowned Well').waitFor();
    await isAccessible(gm);
    await button(gm, 'The Drowned Well').tap();
    await button(gm, 'Later').tap();
    await expect(story(gm)).toContainText('wishing well');
    await ana.goto(await gm.getByRole('textbox', { name: 'Link for friends' }).inputValue());
    await ana.getByLabel('Your name').waitFor();
    await isAccessible(gm);
    await isAccessible(ana);
    await ana.keyboard.type('Ana\n');
    await button(ana, 'Play Hild').waitFor();
    await isAccessible(ana);
    await button(ana, 'Play Hild').press('Enter');
  });

  await test.step('the shortcuts are listed, and hints can be dismissed for good', async () => {
    await button(ana, 'No more hints').press('Enter');
    await ana.reload();
    await expect(button(ana, 'Tools')).toBeVisible();
    await ana.keyboard.press('?');
    await expect(ana.getByRole('dialog')).toContainText('Pick a target');
    await expect(ana.getByRole('switch', { name: 'Hints' })).not.toBeChecked();
    await isAccessible(ana);
    await ana.keyboard.press('Escape');
  });

  await test.step('a fight', async () => {
    await goTo(gm, 'The Counting Room');
    await expect(heard).toContainText('Goblin 5 and Goblin 6 appear');
    await gm.keyboard.press('f');
    await expect(heard).toContainText('Your move');
    await expect(region(ana, 'Plan for Hild')).toBeFocused();
    await isAccessible(ana);
    await isAccessible(gm);
    await ana.keyboard.press('1');
    await expect(button(ana, 'Ready: Axe at Bugbear')).toBeEnabled();
    await ana.keyboard.press('r');
    await expect(ana.getByRole('list', { name: 'Your plans' })).toContainText('Hild is ready');
    await expect(async () => {
      await goOn(gm);
      await expect(heard).toContainText(/Phase \w+, Heroes.*Hild (hits|misses) Bugbear/, {
        timeout: 300,
      });
    }).toPass();
    await isAccessible(ana);
    await isAccessible(gm);
    await choose(gm, 'More for this fight', 'End the fight');
    await expect(track(ana)).toBeHidden();
  });

  await test.step('loot, a sheet and the replay', async () => {
    await cue(gm, 'Loot: The goblins’ takings');
    await button(ana, 'Loot: The goblins’ takings').tap();
    await isAccessible(ana);
    await button(ana, /^Close$/).tap();
    await show(ana, 'Sheet');
    await isAccessible(ana);
    await tableMenu(gm, 'Timeline and replay');
    await gm.getByRole('list', { name: 'Timeline' }).waitFor();
    await isAccessible(gm);
  });

  expect(errors).toEqual([]);
});
