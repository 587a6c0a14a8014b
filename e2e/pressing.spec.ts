// Finds the controls that send by pressing all of them, so a new one is held to this unasked.
import { expect, test } from './fixtures/index.ts';
import { type Cast, RULE_SETS, type Screen } from './fixtures/opening.ts';
import { FOLDED } from './fixtures/seating.ts';
import { show } from './fixtures/table.ts';
import { gather, leave, tourOf } from './fixtures/tour.ts';

interface Press {
  /** The same for one control wherever it is shown. */
  kind: string;
  /** What two presses sent. Nothing reaches the server, so the table stays as it is. */
  sent: string[];
  waited: boolean;
}

/**
 * Runs in the page. Presses each control of a screen that is not yet known, and those that it
 * uncovers. `missed` says that some were taken away before their turn.
 */
async function pressAll(screen: Element, known: string[]) {
  const CONTROLS = 'button, summary, [role=menuitem], input:is([type=checkbox], [type=radio])';
  /** Of a list as long as this, the first few tiles stand for all. */
  const [LONG_LIST, SAMPLE] = [10, 3];
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  /** Until what a press opened has been fetched. */
  async function settle() {
    do await pause();
    while (
      document.body.textContent.includes('Loading…') ||
      (document.querySelector('[aria-haspopup=menu][aria-expanded=true]') &&
        !document.querySelector('[role=menu]'))
    );
  }
  async function pressTwice(control: HTMLElement) {
    control.click();
    await pause();
    const waited = !control.isConnected || control.closest('[aria-busy=true]') !== null;
    if (link.held.length > 0) control.click();
    await settle();
    const sent = link.held.map(({ what }) => what);
    link.refuse();
    if (sent.length > 0) await pause();
    return { sent, waited };
  }
  const kindOf = (control: Element) => {
    const words = (control.ariaLabel ?? (control.closest('label') ?? control).textContent).trim();
    const family = [control.parentElement!, control].map(({ classList }) =>
      [...classList].filter((name, at) => at === 0 || name.startsWith('svelte-')).join('.'),
    );
    return `${family.join(' ')}|${/\p{L}+/u.exec(words)?.[0] ?? words}`;
  };
  const familyOf = (kind: string) => kind.split('|')[0];
  const alike = (kinds: string[], kind: string) =>
    kinds.filter((other) => familyOf(other) === familyOf(kind)).length;
  const isNew = (kind: string) =>
    !known.includes(kind) && (alike(met, kind) < LONG_LIST || alike(known, kind) < SAMPLE);
  const layers = () => [...document.querySelectorAll('[role=dialog], [role=menu]')];
  const depth = layers().length;
  const met: string[] = [];
  const made: Press[] = [];

  link.holding = true;
  for (;;) {
    const shown = new Map(
      [...(layers().at(-1) ?? screen).querySelectorAll<HTMLElement>(CONTROLS)]
        .filter((control) => control.checkVisibility())
        .filter(
          (control) => !control.matches(':disabled, [aria-disabled=true], [aria-label^=Close]'),
        )
        .map((control) => [kindOf(control), control]),
    );
    // What a press has just uncovered comes first, before another press takes it away.
    met.unshift(...[...shown.keys()].filter((kind) => !met.includes(kind)));
    const kind = met.find((each) => shown.has(each) && isNew(each));
    if (!kind) {
      // Back out of the menu or the dialog that a press opened.
      const open = layers();
      if (open.length <= depth) break;
      open.at(-1)!.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
      await settle();
      if (layers().length < open.length) continue;
      break;
    }
    const control = shown.get(kind)!;
    known.push(kind);

    for (const field of control.closest('form')?.querySelectorAll('input') ?? []) {
      if (field.value !== '' || !['text', 'number'].includes(field.type)) continue;
      field.value = '1';
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }
    await Promise.resolve();
    const first = await pressTwice(control);
    // What an earlier press sent late would be blamed on this one, but only once.
    const isSuspect = first.sent.length > 1 || (first.sent.length > 0 && !first.waited);
    made.push({ kind, ...(isSuspect ? await pressTwice(control) : first) });
  }
  link.holding = false;
  const cancelled = made.at(-1)?.kind.endsWith('|Cancel') === true;
  const inDialog = depth > 0 && (layers().length === depth || cancelled);
  return { made, missed: met.some(isNew), inDialog };
}

/** Presses all that is new on a screen, and leaves the page as it was. */
async function crawl(cast: Cast, screen: Screen, known: string[]): Promise<Press[]> {
  const { seat, open } = screen;
  const page = cast[seat];
  const address = page.url();
  const stored = await page.evaluate(() => Object.entries(localStorage));
  if (seat !== 'host' && seat !== 'guest') await page.waitForFunction(() => link.upgraded);
  const within = await open(page, cast.rules);
  const { made, missed, inDialog } = await within.evaluate(pressAll, known);
  known.push(...made.map(({ kind }) => kind));

  // A press that sent nothing has changed the page, or what the browser keeps.
  const mustReload = !inDialog && made.some(({ sent }) => sent.length === 0);
  await (mustReload ? page.goto(new URL('/healthz', address).href) : leave(page));
  const folds = mustReload && seat === 'gm';
  const folded = folds
    ? Object.entries(FOLDED).map(([name, value]) => [`dodeca:${name}`, value])
    : [];
  await page.evaluate(
    (entries) => {
      localStorage.clear();
      for (const [key, value] of entries) localStorage.setItem(key, value);
    },
    [...stored, ...folded],
  );
  if (mustReload) await page.goto(address);
  if (folds) await show(page, 'Log');
  return missed && made.length > 0 ? [...made, ...(await crawl(cast, screen, known))] : made;
}

/** The bars round the map, which the tour passes on its way to the screens. */
const FRAME: Screen[] = (['gm', 'player'] as const).map((seat) => ({
  name: 'the frame',
  seat,
  open: async (page) => page.locator('#app:has(canvas)'),
}));

test('every control that sends waits, and two presses send once', async ({
  server,
  newBrowser,
}) => {
  test.slow();
  const known: string[] = [];
  const sending = [];

  for (const rules of RULE_SETS) {
    const cast = await gather(server, newBrowser, rules);
    for (const stage of tourOf(rules)) {
      await stage.setUp(cast);
      for (const screen of [...stage.screens, ...FRAME]) {
        const made = await test.step(screen.name, () => crawl(cast, screen, known));
        sending.push(
          ...made
            .filter(({ sent }) => sent.length > 0)
            .map((press) => ({ ...press, screen: screen.name })),
        );
      }
    }
  }

  expect(sending.length, 'controls that were found to send').toBeGreaterThan(80);
  expect(sending.filter(({ sent, waited }) => sent.length > 1 || !waited)).toEqual([]);
});
