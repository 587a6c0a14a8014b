// Interrupts every form of the tour. The source is read for fields, so a form that the tour misses
// fails here too.
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures/index.ts';
import { RULE_SETS, type Rules, type Screen } from './fixtures/opening.ts';
import { gather, leave, tourOf } from './fixtures/tour.ts';
import {
  componentsWithFields,
  fieldsOn,
  type Filled,
  NOTHING_TO_KEEP,
} from './fixtures/typed-fields.ts';

const components = componentsWithFields();
const pathsOf = (name: string) =>
  [...components.keys()].filter((path) => path.endsWith(`/${name}`));

test('the tour reaches every component that has a field to type in', () => {
  const named = RULE_SETS.flatMap(tourOf).flatMap(({ screens }) =>
    screens.flatMap(({ holds }) => holds ?? []),
  );
  const reached = [...named, ...Object.keys(NOTHING_TO_KEEP)].flatMap(pathsOf);
  expect(
    named.filter((name) => pathsOf(name).length !== 1),
    'names of no one component',
  ).toEqual([]);
  expect(
    [...components.keys()].filter((path) => !reached.includes(path)),
    'components on no screen of fixtures/screens.ts',
  ).toEqual([]);
});

/** Opens a screen, and waits for a field of each component that it is said to hold. */
async function openForms(page: Page, screen: Screen, rules: Rules) {
  const within = await screen.open(page, rules);
  const missing = async () => {
    const labels = (await fieldsOn(within)).map(({ label }) => label);
    return screen.holds!.filter((name) =>
      components.get(pathsOf(name)[0]!)!.every((each) => !labels.some((label) => each.test(label))),
    );
  };
  await expect.poll(missing, `components that ${screen.name} does not show`).toEqual([]);
  return within;
}

/** Commands can be refused only once they go over a WebSocket. A guest has none. */
async function refuseAll(page: Page, { seat }: Screen) {
  if (seat !== 'guest') await page.waitForFunction(() => link.upgraded);
  await page.evaluate(() => (link.holding = link.refusing = true));
}

/** For the screens of one seat. Gives the number of refusals. */
async function interrupt(page: Page, screens: Screen[], rules: Rules) {
  const words = new Map<Screen, Filled[]>();
  for (const screen of screens) {
    const within = await openForms(page, screen, rules);
    await refuseAll(page, screen);
    const typed = await fieldsOn(within, { do: 'type', typed: [...words.values()].flat() });
    words.set(screen, typed);
    if (!screen.sendsNothing) await fieldsOn(within, { do: 'submit' });
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expect.poll(() => fieldsOn(within), `${screen.name}, once refused`).toEqual(typed);
    await leave(page);
  }

  const otherTab = page.getByRole('tab', { selected: false }).first();
  if (await otherTab.isVisible()) await otherTab.click();
  const refused = await page.evaluate(() => link.refused);
  await page.reload();

  for (const [screen, typed] of words) {
    const within = await openForms(page, screen, rules);
    await refuseAll(page, screen);
    await expect.poll(() => fieldsOn(within), `${screen.name}, after a reload`).toEqual(typed);
    await leave(page);
  }
  await page.evaluate(() => (link.holding = link.refusing = false));
  return refused;
}

/** The forms that both games have are tried in the first. */
const RUNS = [
  { rules: 'Crazy Dungeon', isTried: ({ holds }: Screen) => holds },
  { rules: 'X-Dice', isTried: ({ holds, only }: Screen) => holds && only },
  { rules: 'Open table', isTried: ({ holds }: Screen) => holds },
] as const;

for (const { rules, isTried } of RUNS) {
  test(`every form of ${rules} keeps its words through a refusal, Escape, another tab and a reload`, async ({
    server,
    newBrowser,
  }) => {
    test.slow();
    const cast = await gather(server, newBrowser, rules);
    const stages = tourOf(rules);
    const last = stages.findLastIndex(({ screens }) => screens.some(isTried));
    const refusals: number[] = [];

    for (const { setUp, screens } of stages.slice(0, last + 1)) {
      await setUp(cast);
      const tried = screens.filter(isTried);
      const runs = [...new Set(tried.map(({ seat }) => seat))].map((seat) =>
        interrupt(
          cast[seat],
          tried.filter((each) => each.seat === seat),
          rules,
        ),
      );
      refusals.push(...(await Promise.all(runs)));
    }
    expect(Math.max(...refusals), 'refusals that the forms met').toBeGreaterThan(0);
  });
}
