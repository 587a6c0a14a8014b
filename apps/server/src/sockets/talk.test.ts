import { expect, test } from 'vitest';
import { bodyOf, gathering } from '../testing/host.ts';
import { pictureOf, TRACK } from '../testing/uploads.ts';
import type { Visitor } from '../testing/visitor.ts';

const reasonFor = async (visitor: Visitor, text: string) => {
  const answer = await visitor.send({ type: 'say', text });
  return answer.ok ? null : answer.reason;
};

test('people speak as themselves or their own creatures, emote, and roll inline', async () => {
  const { host, gm, ana, spectator, settled } = await gathering();
  host.dice.faces = [3, 4];
  await ana.say('I deal [[2d6[fire]]] damage');
  await ana.say('/me bows', { as: gm.id('Wren') });
  await gm.say('Shinies!', { as: gm.id('Goblin 1') });
  await gm.must({ type: 'hide', creatures: [gm.id('Goblin 2')], on: true });
  await gm.say('Boo', { as: gm.id('Goblin 2') });
  await settled();
  expect(spectator.lines.slice(-4)).toEqual([
    'Ana: I deal 7 damage',
    'Wren (Ana) bows',
    'Goblin 1: Shinies!',
    'Something unseen: Boo',
  ]);
  expect(await ana.send({ type: 'say', text: 'I am Brogg', as: gm.id('Brogg') })).toMatchObject({
    code: 'forbidden',
  });
});

test('a whisper reaches its two people alone, by name or hero, live and after a restart', async () => {
  const { host, gm, ana, ben, everyone, settled } = await gathering();
  const peek = await host.visit({ ...gm.pass, as: ana.seat.id }).is('live');
  await ana.say('/w brogg, take the left');
  await gm.say('You smell smoke', { to: [ana.seat.id] });
  await ana.say('Onwards');
  const heard = async () => {
    await Promise.all([settled(), peek.caughtUp()]);
    return [...everyone, peek].map(({ lines }) =>
      lines.slice(lines.indexOf('Goblin 1, Goblin 2 and Goblin 3 arrive') + 1),
    );
  };
  const [left, smoke, onwards] = [
    'Ana (to Ben): take the left',
    'GM (to Ana): You smell smoke',
    'Ana: Onwards',
  ];
  const expected = [
    [smoke, onwards],
    [left, smoke, onwards],
    [left, onwards],
    [onwards],
    [smoke, onwards],
  ];
  expect(await heard()).toEqual(expected);
  await host.restart(...everyone, peek);
  expect(await heard()).toEqual(expected);
  expect([await ben.search('LEFT take'), await gm.search('left')]).toMatchObject([
    { entries: [{ line: expect.arrayContaining(['take the left']) }] },
    { entries: [] },
  ]);
});

test('a roll for the GM is shared with the roller, and a blind one is not', async () => {
  const { host, gm, ana, ben, settled } = await gathering();
  host.dice.faces = [17, 987];
  await ana.say('/gmroll 1d20 listening');
  await ana.say('/blindroll 1d1000');
  await settled();
  expect(gm.lines.slice(-2)).toEqual([
    'Ana (to GM) rolls 1d20 for listening: 17',
    'Ana (blind, for the GM) rolls 1d1000: 987',
  ]);
  expect(ana.lines.slice(-2)).toEqual([gm.lines.at(-2), 'Ana (blind, for the GM) rolls 1d1000']);
  expect([ana.seen.feed.entries.at(-1)!.card, ben.lines.join().includes('rolls')]).toEqual([
    undefined,
    false,
  ]);
});

test('what cannot be understood is refused with the cause, and nothing is said', async () => {
  const { gm, ana, settled } = await gathering();
  const before = gm.lines;
  expect(await reasonFor(ana, '/wisper Ben secret')).toMatch(/^There is no command \/wisper/);
  expect(await reasonFor(ana, '/w Benny hello')).toBe(
    'Nobody here has that name. Whisper to one of: GM, Ana, Ben.',
  );
  expect(await reasonFor(ana, '/w Ben')).toBe('Put your words after the name.');
  expect(await reasonFor(ana, '/r')).toMatch(/needs a formula/);
  expect(await reasonFor(ana, '/r 99999d6')).toMatch(/1,?000 dice/);
  expect(await reasonFor(ana, 'Ha [[d1!]]')).toMatch(/never|for ever/);
  expect(await reasonFor(ana, '[[1]]'.repeat(11))).toBe(
    'A message can have at most 10 rolls in it.',
  );
  expect(await reasonFor(ana, 'a'.repeat(1001))).toBe('The text can have at most 1000 characters.');
  expect(
    await ana.send({ type: 'save-rolls', rolls: [{ name: 'Bad', formula: '1d6fire' }] }),
  ).toMatchObject({ ok: false });
  await settled();
  expect(gm.lines).toEqual(before);
});

test('a handout and its picture are for those it is shown to, for as long as it is', async () => {
  const { host, gm, ana, ben, spectator, settled } = await gathering();
  const { id } = bodyOf(await host.api.uploadHandoutPicture(gm.pass, await pictureOf('red')));
  await gm.must({
    type: 'write-handout',
    handout: 'letter',
    title: 'A letter',
    text: `![](picture:${id})`,
  });
  const showTo = async (to: 'everyone' | string[]) => {
    await gm.must({ type: 'show-handout', handout: 'letter', to });
    await settled();
    return Promise.all(
      [ana, ben, spectator].map(async ({ pass, seen }) => [
        'letter' in { ...seen.table!.handouts, ...seen.seat?.handouts },
        (await host.api.download(pass, `handout-pictures/${id}`)).ok,
      ]),
    );
  };
  const [yes, no] = [
    [true, true],
    [false, false],
  ];
  expect(await showTo([ana.seat.id])).toEqual([yes, no, no]);
  expect([ana.lines.at(-1), ben.frames.join().includes('letter')]).toEqual([
    'The GM shows A letter',
    false,
  ]);
  expect(await showTo('everyone')).toEqual([yes, yes, yes]);
  expect(await showTo([])).toEqual([no, no, no]);
  expect(
    await ana.send({ type: 'write-handout', handout: 'letter', title: 'Mine', text: '' }),
  ).toMatchObject({ ok: false });
});

test('a track is sent only while it plays, and its name never', async () => {
  const { host, gm, ana, settled } = await gathering();
  expect(await host.api.uploadTrack(ana.pass, 'x.ogg', TRACK)).toMatchObject({ status: 403 });
  expect(await host.api.uploadTrack(gm.pass, 'x.mp3', new Blob(['<html>']))).toMatchObject({
    status: 400,
  });
  const { id: track } = bodyOf(await host.api.uploadTrack(gm.pass, 'Dragon_wakes.ogg', TRACK));
  expect(await host.read(ana.pass, `tracks/${track}`)).toBe(404);
  await gm.must({ type: 'play-track', track, on: true });
  await settled();
  expect([gm.desk.tracks[track], await host.read(ana.pass, `tracks/${track}`)]).toEqual([
    'Dragon wakes',
    await TRACK.text(),
  ]);
  expect([Object.keys(ana.table.playing), ana.frames.join().includes('Dragon')]).toEqual([
    [track],
    false,
  ]);
});
