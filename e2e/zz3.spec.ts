import { test, expect } from './fixtures/index.ts';
import { flawsOf, mapShare } from './fixtures/layout.ts';
import { cue, story } from './fixtures/story.ts';
import { button, goOn, show, region, track, choose, say } from './fixtures/table.ts';
test('pics', async ({ server, newBrowser }) => {
  test.slow();
  const gm = await newBrowser('laptop'),
    ana = await newBrowser('phone'),
    sam = await newBrowser('phone'),
    ben = await newBrowser('laptop');
  const shot = async (page, name) => {
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await page.waitForTimeout(1500);
    await page.screenshot({ path: `/tmp/shots/p-${name}.png` });
    console.log(
      'SHOT',
      name,
      await mapShare(page).catch(() => ''),
      (await flawsOf(page)).join(' | '),
    );
  };
  await gm.goto(server.hostLink);
  await button(gm, 'Start the adventure').click();
  await button(gm, 'Later').click();
  const link = await gm.getByRole('textbox', { name: 'Link for friends' }).inputValue();
  await shot(gm, 'start');
  for (const [page, name, hero] of [
    [ana, 'Ana', 'Odo'],
    [sam, 'Sam', 'Wren'],
    [ben, 'Ben', 'Brogg'],
  ]) {
    await page.goto(link);
    await page.getByLabel('Your name').fill(name);
    await page.keyboard.press('Enter');
    await button(page, `Play ${hero}`).click();
  }
  await cue(gm, 'send to everyone');
  await cue(gm, 'Open Marl’s Stores');
  await shot(ben, 'ben-explore');
  await cue(gm, 'Go to The Crypt');
  await expect(story(gm)).toContainText('The Toll Hall');
  for (const page of [gm, ana, sam]) await button(page, 'No more hints').click();
  await gm.waitForTimeout(6000);
  await shot(gm, 'story');
  await cue(gm, 'Start the fight');
  await shot(gm, 'order');
  await ana.keyboard.press('1');
  await ana.keyboard.press('2');
  await show(sam, 'Sheet');
  await shot(sam, 'sheet');
  await show(sam, 'Act');
  await shot(ana, 'plan');
  await shot(ben, 'ben-plan');
  await button(ben, 'Fold the choices').click();
  await ben.keyboard.press('3');
  await ben
    .getByLabel('Say or roll something')
    .fill('I will hold the middle, you two shoot the rats');
  await shot(ben, 'ben-folded');
  await ben.keyboard.press('Enter');
  await button(ben, /^Ready/).click();
  await ana.keyboard.press('r');
  await sam.keyboard.press('4');
  await sam.keyboard.press('r');
  await button(gm, /the nearest foe$/).click();
  await button(gm, /^Order all/).click();
  for (let i = 0; i < 5; i++) {
    await goOn(gm);
    await gm.waitForTimeout(300);
    await shot(gm, 'round' + i);
  }
  await gm.setViewportSize({ width: 1024, height: 768 });
  await gm.keyboard.press('s');
  await shot(gm, 'tablet');
  await gm.setViewportSize({ width: 1920, height: 1000 });
  await gm.waitForTimeout(2500);
  await shot(gm, 'hd');
});
