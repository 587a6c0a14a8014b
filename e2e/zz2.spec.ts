import { test, expect } from './fixtures/index.ts';
import { flawsOf } from './fixtures/layout.ts';
import { gather, leave, tourOf } from './fixtures/tour.ts';
for (const rules of (process.env.RULES ?? 'Crazy Dungeon,X-Dice').split(','))
  test('scan ' + rules, async ({ server, newBrowser }) => {
    test.setTimeout(560000);
    const cast = await gather(server, () => newBrowser('laptop'), rules);
    const seen = new Set();
    for (const stage of tourOf(rules)) {
      await stage.setUp(cast);
      for (const screen of stage.screens) {
        if (screen.seat === 'host' || screen.seat === 'guest') continue;
        if (rules === 'X-Dice' && !screen.only && !/sheet|plan|hero/.test(screen.name)) continue;
        const page = cast[screen.seat];
        await screen.open(page, rules);
        const isDialog = await page.getByRole('dialog').count();
        for (const [width, height] of isDialog || /replay|plan|faces|orders|goal/.test(screen.name)
          ? [
              [1280, 720],
              [390, 844],
              [640, 360],
            ]
          : [[1280, 720]]) {
          await page.setViewportSize({ width, height });
          await page.waitForTimeout(120);
          const flaws = (await flawsOf(page)).filter((f) => !seen.has(f));
          flaws.forEach((f) => seen.add(f));
          const name = screen.name.replace(/\W+/g, '_') + rules[0];
          if (flaws.length)
            console.log(
              name,
              width,
              flaws.length,
              flaws
                .slice(0, 5)
                .map((f) => f.slice(0, 80))
                .join(' | '),
            );
          if (flaws.length || !isDialog)
            await page.screenshot({ path: `/tmp/shots/t-${name}-${width}.png` });
        }
        await page.setViewportSize({ width: 1280, height: 720 });
        await leave(page);
        const close = page.getByRole('button', { name: 'Close the sheet' });
        if (await close.isVisible()) await close.click();
      }
    }
  });
