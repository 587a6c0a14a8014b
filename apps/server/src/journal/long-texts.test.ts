import { ReplayClient } from '@dodeca/client';
import { LIMITS } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { bodyOf, gathering, Host } from '../testing/host.ts';
import { pictureOf } from '../testing/uploads.ts';

const UNLIMITED = { limits: { messages: { points: 1e9, duration: 1 } } };

async function table() {
  const all = await gathering(new Host(), UNLIMITED);
  const { host, gm } = all;
  const scene = gm.desk.partyScene;
  return {
    ...all,
    scene,
    /** The text, or the status of the refusal. */
    async read({ pass }, path: string, moment?: number) {
      const body = await host.read(pass, path, moment);
      return typeof body === 'string' ? JSON.parse(body).text : body;
    },
    lastMoment: async ({ pass }) => bodyOf(await host.api.outline(pass)).moments - 1,
    write: (text: string, handout = 'letter') =>
      gm.must({ type: 'write-handout', handout, title: 'A letter', text }),
    show: (to) => gm.must({ type: 'show-handout', handout: 'letter', to }),
    mapNote: (text: string, more = {}) => ({
      type: 'put' as const,
      scene,
      fixture: { kind: 'notes' as const, value: { at: [3, 3] as const, text } },
      ...more,
    }),
  };
}

describe('a long text', () => {
  test('is in no welcome, update or reel', async () => {
    const { host, gm, ana, write, show, mapNote } = await table();
    const long = (length: number) => `# Title\n${'lorem '.repeat(length)}`.slice(0, length);
    await write(long(10_000));
    await show('everyone');
    await gm.must(mapNote(long(2000)));
    await ana.must({ type: 'note', creature: ana.id('Wren'), text: long(LIMITS.noteLength) });
    for (const { pass, frames } of [gm, ana]) {
      const again = await host.visit(pass).is('live');
      const sent = JSON.stringify([frames, again.frames, bodyOf(await host.api.reel(pass, 0))]);
      expect([sent.includes('A letter'), sent.includes('lorem')]).toEqual([true, false]);
    }
  });

  test('is not in the way when players have shown all the notes that they may', async () => {
    const host = await new Host().start(UNLIMITED);
    const gm = await host.openTable();
    gm.close();
    const text = 'x'.repeat(10_000);
    for (let seat = 0; seat < 2; seat++) {
      const player = await (await host.join(gm, `Player ${seat}`)).is('live');
      await Promise.all(
        Array.from({ length: LIMITS.pagesPerPlayer }, (_, note) => `n-${seat}-${note}`).flatMap(
          (handout) => [
            player.must({ type: 'write-handout', handout, title: handout, text }),
            player.must({ type: 'show-handout', handout, to: 'everyone' }),
          ],
        ),
      );
      player.close();
    }
    const again = await host.visit(gm.pass).is('live');
    expect(Object.keys(again.table.handouts)).toHaveLength(LIMITS.pagesInView);
    expect(Object.keys(JSON.parse(await host.read(gm.pass, 'journal')).pages)).toHaveLength(400);
    expect(again.frames[0]!.length).toBeLessThan(100_000);
  });

  test('is fetched only by those who have it, and not over a shoulder', async () => {
    const { gm, ana, ben, spectator, read, write, show, mapNote } = await table();
    const asAna = { pass: { ...gm.pass, as: ana.seat.id } };
    const readers = (path) =>
      Promise.all([gm, ana, ben, spectator, asAna].map((each) => read(each, path)));

    await write('Come');
    await show([ana.seat.id]);
    expect(await readers('handouts/letter')).toEqual(['Come', 'Come', 404, 404, 'Come']);
    await ana.must({ type: 'write-handout', handout: 'diary', title: 'Diary', text: 'Mine' });
    expect(await readers('handouts/diary')).toEqual([404, 'Mine', 404, 404, 404]);
    await ana.must({ type: 'note', creature: ana.id('Wren'), text: 'Owes' });
    expect(await readers(`creatures/${ana.id('Wren')}/note`)).toEqual([404, 'Owes', 404, 404, 404]);
    await gm.must(mapNote('A pit'));
    const [{ page }] = Object.values(gm.table.scene!.notes);
    expect(await readers(`handouts/${page}`)).toEqual(['A pit', 404, 404, 404, 404]);
  });

  test('reaches delayed spectators no sooner than the rest of the table', async () => {
    const { gm, ana, spectator, read, write, show, lastMoment } = await table();
    await write('Old');
    await show('everyone');
    await gm.must({ type: 'set-gallery', delay: 600 });
    await write('New');
    expect([
      await read(ana, 'handouts/letter'),
      await read(spectator, 'handouts/letter'),
      await read(spectator, 'handouts/letter', await lastMoment(ana)),
    ]).toEqual(['New', expect.toBeOneOf(['Old', 404]), 404]);
  });

  test('and its picture are in the replay as they were, until the handout is taken back', async () => {
    const { host, gm, ana, read, write, show, lastMoment } = await table();
    const { id } = bodyOf(await host.api.uploadHandoutPicture(gm.pass, await pictureOf('red')));
    const first = `Dear all ![](picture:${id})`;
    await write(first);
    const before = await lastMoment(ana);
    await show('everyone');
    const [shown, shownForGm] = [await lastMoment(ana), await lastMoment(gm)];
    await write('Never mind');
    const both = async (reader, moment?: number) => [
      await read(reader, 'handouts/letter', moment),
      (await host.api.download(reader.pass, `handout-pictures/${id}`, moment)).ok,
    ];
    expect(await both(ana, before)).toEqual([404, false]);
    expect(await both(ana, shown)).toEqual([first, true]);
    expect(await both(ana)).toEqual(['Never mind', false]);

    await show([]);
    expect(await both(ana, shown)).toEqual([404, false]);
    expect(JSON.stringify(await host.api.reel(ana.pass, 0))).not.toContain('Dear all');
    expect(await both(gm, shownForGm)).toEqual([first, true]);
  });
});

describe('two edits of one text', () => {
  const TOLD = expect.stringContaining('Both versions');

  test('both survive in a note, with the title that one of them changed', async () => {
    const { gm, read, write } = await table();
    const base = { title: 'A letter', text: 'One\n\nTwo' };
    await write(base.text);
    const edit = { type: 'write-handout', handout: 'letter', base } as const;
    await gm.must({ ...edit, title: 'Plot', text: 'Zero\n\nOne\n\nTwo' });
    await gm.must({ ...edit, title: base.title, text: 'One\n\nTwo\n\nThree' });
    expect(await read(gm, 'handouts/letter')).toBe('Zero\n\nOne\n\nTwo\n\nThree');
    expect([gm.seat.handouts.letter!.title, gm.lines]).toEqual([
      'Plot',
      expect.not.arrayContaining([TOLD]),
    ]);
  });

  test('both survive on a sheet where they clash, and only the writer is told', async () => {
    const { gm, ana, read, settled } = await table();
    const edit = { type: 'note', creature: ana.id('Wren'), base: 'Owes 3 gp' } as const;
    await ana.must({ type: 'note', creature: edit.creature, text: edit.base });
    await ana.must({ ...edit, text: 'Owes 4 gp' });
    await ana.must({ ...edit, text: 'Owes 5 gp' });
    await settled();
    expect(await read(ana, `creatures/${edit.creature}/note`)).toBe('Owes 4 gp\nOwes 5 gp');
    expect([ana.lines.at(-1), gm.lines]).toEqual([TOLD, expect.not.arrayContaining([TOLD])]);
  });

  test('both survive on the map, and so does an edit of a note that was erased meanwhile', async () => {
    const { gm, scene, read, mapNote } = await table();
    const only = () => Object.keys(gm.table.scene!.notes)[0]!;
    await gm.must(mapNote('A pit'));
    const edit = { id: only(), base: 'A pit' };
    await gm.must(mapNote('A pit\n\nSpikes', edit));
    await gm.must(mapNote('A pit\n\nSnakes', edit));
    expect(await read(gm, `handouts/${gm.table.scene!.notes[only()]!.page}`)).toBe(
      'A pit\n\nSpikes\n\nSnakes',
    );
    await gm.must({ type: 'erase', scene, kind: 'notes', ids: [edit.id] });
    await gm.must(mapNote('A deep pit', edit));
    expect(await read(gm, `handouts/${gm.table.scene!.notes[only()]!.page}`)).toBe('A deep pit');
  });

  test('that are too long together are refused, and the first is kept', async () => {
    const { ana, read } = await table();
    const [first, second] = ['a'.repeat(26_000), 'b'.repeat(26_000)];
    const base = { title: 'A letter', text: '' };
    const write = (text: string) =>
      ana.send({ type: 'write-handout', handout: 'letter', ...base, text, base });
    await write(first);
    expect(await write(second)).toMatchObject({
      ok: false,
      reason: expect.stringContaining('2001 characters too'),
    });
    expect(await read(ana, 'handouts/letter')).toBe(first);
  });
});

test('drawings cannot swell a scene, and a reel ends early where its frames are large', async () => {
  const { host, gm, ana, scene } = await table();
  const points = Array.from({ length: 500 }, (_, step) => [3 + step / 100, 3.25] as const);
  const draw = () =>
    ana.send({ type: 'draw', scene, drawing: { form: 'path', points, ink: 'red' } });
  await Promise.all(Array.from({ length: 200 }, draw));
  expect(await draw()).toMatchObject({ ok: false, reason: expect.stringContaining('Rub some') });

  const { moments } = bodyOf(await host.api.outline(gm.pass));
  for (let turn = 0; turn < 8; turn++) await gm.must({ type: 'show-map', on: turn % 2 === 1 });
  expect(bodyOf(await host.api.reel(gm.pass, moments - 1)).frames.length).toBeLessThan(8);
  const replay = new ReplayClient(host.api, gm.pass);
  expect([await replay.seek(moments + 7), replay.moment]).toEqual([null, moments + 7]);
}, 120_000);

test('the contents of every scene are listed for the GM alone', async () => {
  const { host, gm, ana, scene, mapNote } = await table();
  await gm.must(mapNote('# The vault\nBehind the altar.'));
  await gm.must({ type: 'place', monster: 'ghoul', count: 1, hidden: true });
  await gm.must({ type: 'new-scene', name: 'Cellar', size: { width: 20, height: 20 } });
  expect(gm.table.scene.id).not.toBe(scene);

  const { creatures, notes } = bodyOf(await host.api.contents(gm.pass));
  expect(notes).toContainEqual({
    scene,
    id: expect.any(String),
    name: 'The vault',
    page: expect.any(String),
  });
  expect(creatures).toContainEqual({ scene, id: expect.any(String), name: 'Ghoul' });
  expect(await host.api.contents(ana.pass)).toMatchObject({ ok: false, status: 403 });
  expect(await host.api.contents({ ...gm.pass, as: 'spectator' })).toMatchObject({ status: 403 });
});
