import { plainText } from '@dodeca/protocol';
import { MAGIC_USER } from './fixtures/builder.ts';
import { expect } from './fixtures/index.ts';
import { OTHER_BROWSERS, test } from './fixtures/other-browsers/index.ts';
import type { Path } from './fixtures/other-browsers/user.ts';
import { newTable } from './fixtures/seating.ts';

const BUILDER: Path = [['dialog', 'Build a hero']];
const TOKEN: Path = [
  ['group', '^Map$'],
  ['button', '^Mira,'],
];
const LOG: Path = [['log', 'Log']];
const CHAT = 'Say or roll something';

/** Runs in the page. Bare rock, or a canvas that failed, has one. */
function coloursOnMap() {
  const canvas = document.querySelector<HTMLCanvasElement>('[aria-label=Map] canvas')!;
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer).filter((_, at) => at % 50 === 0)).size;
}

for (const otherBrowser of Object.keys(OTHER_BROWSERS)) {
  test.describe(otherBrowser, () => {
    test.use({ otherBrowser });

    test('a player joins, builds a hero, drags it, plays a round, chats and reloads', async ({
      user,
      server,
    }) => {
      const { links, asGm } = await newTable(server);
      const { driver } = user;
      const cellOnPage = async () => (await user.see(...TOKEN))?.data.cell;

      await asGm(async (gm) => {
        const table = () => gm.seen.table!;
        const lines = () => gm.seen.feed.entries.map(({ line }) => plainText(line));
        const named = (name: string) =>
          Object.values(table().creatures).find((each) => each.name === name);
        const cell = () => table().tokens[named('Mira')!.id]!;
        const order: typeof gm.send = async (command) => {
          const answer = await gm.send(command);
          expect(answer).toEqual({ ok: true });
          return answer;
        };

        await test.step('joining', async () => {
          await driver.open(links.player.replace(server.url, ''));
          await user.write('Your name', 'Sam\n');
          await expect
            .poll(() => Object.values(table().seats).map(({ name }) => name))
            .toContain('Sam');
        });

        await test.step('building a hero', async () => {
          await user.click(['button', 'Build a hero']);
          for (const choices of [...MAGIC_USER, []]) {
            for (const name of choices)
              await user.click(...BUILDER, ['list'], ['button', `^${name}`]);
            await user.click(...BUILDER, ['button', '^Next:']);
          }
          await user.write('^Name', 'Mira');
          await user.click(...BUILDER, ['button', 'Take Mira to the table']);
          await expect
            .poll(() => named('Mira')?.health.points)
            .toMatchObject({ now: 12, most: 12 });
        });

        await test.step('dragging its token', async () => {
          const { centre, width } = await user.reach(...TOKEN);
          await expect.poll(() => driver.evaluate(`(${coloursOnMap})()`)).toBeGreaterThan(100);
          const [[x, y], [column, row]] = [centre, cell()];
          await driver.press(centre, [x + width, y], [x + 2 * width, y + width]);
          await expect.poll(cell).toEqual([column + 2, row + 1]);
          await expect.poll(cellOnPage).toBe(cell().join());
        });

        await test.step('a round', async () => {
          await order({ type: 'place', monster: 'rat', count: 2 });
          await order({ type: 'start-fight' });
          await user.click(['group', 'Target'], ['button', '^Rat 2']);
          await user.click(['button', '^Ready: .* at Rat 2']);
          await user.reads('Mira is ready', ['list', 'Your plans']);
          await expect
            .poll(() => table().fight!.combatants[named('Mira')!.id]!.plan?.targets)
            .toEqual([named('Rat 2')!.id]);
          while (table().fight!.round === 1)
            await order({ type: 'next', step: gm.seen.seat!.gm!.step });
          expect(lines()).toContainEqual(expect.stringMatching(/Mira (hits|misses) Rat 2/));
          await user.reads(/round 2/i, ['region', 'Round track']);
          await user.reads(/hit|miss/i, ...LOG, ['article', 'at Rat 2']);
        });

        await test.step('chatting', async () => {
          await user.write(CHAT, 'Who goes there?\n');
          await expect.poll(lines).toContain('Sam: Who goes there?');
          await order({ type: 'say', text: 'Only rats.' });
          await user.reads('Only rats.', ...LOG);
          await driver.type('Half a thou');
          await user.reads(/^Half a thou$/, ['textbox', CHAT]);
        });

        await test.step('reloading', async () => {
          await driver.reload();
          await user.reads(/Who goes there\?.*Only rats/s, ...LOG);
          await user.reads(/^Half a thou$/, ['textbox', CHAT]);
          await user.reads(/round 2/i, ['region', 'Round track']);
          expect(await cellOnPage()).toBe(cell().join());
          expect(Object.keys(table().seats)).toHaveLength(2);
        });
      });
    });
  });
}
