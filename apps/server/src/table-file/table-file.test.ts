import { LIMITS, type Pass } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { hashKey } from '../secrets.ts';
import { foldTable } from '../tables/loading.ts';
import { StoredLog } from '../tables/stored-log.ts';
import { bodyOf, gathering, Host } from '../testing/host.ts';
import { playedTable } from '../testing/played-table.ts';
import { pictureOf, TRACK } from '../testing/uploads.ts';
import { unzip, zip } from '../testing/zips.ts';

const exported = async (host: Host, pass: Pass, hostKey: string | null = host.server.hostKey) =>
  Buffer.from(await bodyOf(await host.api.exportTable(pass, hostKey)).arrayBuffer());
const imported = (host: Host, bytes: Buffer | string) =>
  host.api.importTable(host.server.hostKey, new Blob([bytes]));

/** All that is stored of a table, but for what opens it. */
async function stored(host: Host, table: string, head?: number) {
  const last = (await foldTable(table, host))!;
  const upTo = head ?? last.head;
  const state = await new StoredLog(host.store, table, last.rules).stateAt(upTo);
  const seats = Object.values(state.room.seats).map((seat) => ({ ...seat, devices: null }));
  const names = await host.store.fileNames(table);
  return {
    state: { ...state, room: { ...state.room, links: null, seats } },
    feed: await host.store.feedBetween(table, 0, upTo),
    files: await Promise.all(names.map(async (name) => [name, await host.store.file(table, name)])),
  };
}

test('export then import on another server gives an equal table, with new links', async () => {
  const [here, there] = [await new Host().start(), await new Host().start()];
  const [gm, ana] = (await playedTable(here, 4, 150)).visitors;
  await here.api.uploadFace(gm.pass, await pictureOf('red'));
  await here.api.uploadHandoutPicture(ana.pass, await pictureOf('blue'));
  await here.api.uploadTrack(gm.pass, 'Rain', TRACK);
  const map = await fetch(`${here.origin}/api/tables/${gm.pass.table}/maps?name=m.png`, {
    method: 'POST',
    headers: { authorization: `Bearer ${gm.pass.key}` },
    body: await pictureOf('green', 900),
  });
  expect(await map.text()).toContain('"scene"');
  const file = await exported(here, gm.pass);
  const text = Object.values(await unzip(file)).join();
  for (const secret of [...Object.values(gm.desk.links), hashKey(ana.pass.key)])
    expect(text).not.toContain(secret);

  const [one, two] = [bodyOf(await imported(there, file)), bodyOf(await imported(there, file))];
  const original = await stored(here, gm.pass.table);
  expect([original.files.length > 4, await stored(there, one.table)]).toEqual([true, original]);
  const heir = await there.visit(one).is('live');
  expect([heir.table, one.table === two.table]).toEqual([(await gm.caughtUp()).table, false]);
  for (const key of [ana.pass.key, gm.desk.links.spectator, ''])
    expect(await there.api.summary({ table: one.table, key })).toMatchObject({ status: 403 });

  await heir.must({ type: 'hand-over', seat: ana.seat.id });
  const back = await there
    .visit(bodyOf(await there.api.claimSeat(one.table, heir.desk.handovers[ana.seat.id]!)))
    .is('live');
  expect([{ ...back.seat, keys: ana.seat.keys }, back.lines]).toEqual([
    ana.seat,
    ana.lines.slice(-LIMITS.feedPage),
  ]);
});

test('a bad file is refused with its cause, and leaves nothing behind', async () => {
  const { host, gm } = await gathering();
  await host.api.uploadFace(gm.pass, await pictureOf('red'));
  const file = await exported(host, gm.pass);
  const parts = await unzip(file);
  const face = Object.keys(parts).find((name) => name.startsWith('files/'))!;
  const edited = (name: string, from: string | RegExp, to: string) =>
    zip({ ...parts, [name]: parts[name]!.toString().replace(from, to) });
  const flipped = await zip(parts, false);
  flipped.write('Tuesda', flipped.lastIndexOf('Friday'));
  const bomb = await zip(parts);
  bomb.writeUInt32LE(0xf0000000, bomb.lastIndexOf('log.jsonl') - 22);
  const pollution =
    '"events":[{"type":"noted","seat":"__proto__","creature":"polluted","text":"x"},';

  const cases: [Buffer | string, RegExp][] = [
    ['', /empty/],
    ['{"some":"json"}', /not a table file/],
    [await zip({ 'readme.txt': 'hello' }), /not a table file/],
    [file.subarray(0, -30), /cut short/],
    [flipped, /log\.jsonl does not match its checksum/],
    [bomb, /unpacks to more than 2000 MB/],
    [await edited('table.json', '"version": 1', '"version": 2'), /newer version of Dodeca/],
    [await edited('log.jsonl', '"format":2', '"format":3'), /newer version of Dodeca/],
    [await edited('log.jsonl', '"rulesFormat":1', '"rulesFormat":9'), /newer version of Dodeca/],
    [
      await edited('table.json', 'crazy-dungeon', 'chess'),
      /plays "chess", and this server has no such rule set/,
    ],
    [await edited('log.jsonl', /\n.*\n$/, '\n'), /its log has 5 of 6 lines/],
    [await edited('log.jsonl', '\n{', '\n{{'), /line 2 of its log/],
    [await edited('log.jsonl', '"placed"', '"vanished"'), /does not add up/],
    [await edited('log.jsonl', '"events":[', pollution), /does not add up/],
    [await zip({ ...parts, [face]: '<svg/>' }), /is not what its name says/],
    [
      await zip({ 'table.json': parts['table.json']!, 'log.jsonl': parts['log.jsonl']! }),
      /0 of its 1 pictures/,
    ],
  ];
  for (const [bytes, reason] of cases)
    expect(await imported(host, bytes)).toEqual({
      ok: false,
      status: 400,
      reason: expect.stringMatching(reason),
    });
  expect([await host.store.tableIds(), 'polluted' in {}]).toEqual([[gm.pass.table], false]);
});

test('a line of the log brings no file of its own', async () => {
  const { host, gm } = await gathering();
  const parts = await unzip(await exported(host, gm.pass));
  const log = String(parts['log.jsonl']).replace(
    '{',
    '{"files":[{"name":"faces/a","bytes":"<svg/>"}],',
  );
  const { table } = bodyOf(await imported(host, await zip({ ...parts, 'log.jsonl': log })));
  expect(await host.store.fileNames(table)).toEqual([]);
});

test('a file that was unpacked, saved on Windows and packed again by the Finder reads the same', async () => {
  const { host, gm } = await gathering();
  const parts = Object.entries(await unzip(await exported(host, gm.pass)));
  const repacked = parts.flatMap(([name, content]) => [
    [`Friday/${name}`, `\ufeff${content.toString().replaceAll('\n', '\r\n')}`],
    [`__MACOSX/Friday/._${name}`, 'litter'],
  ]);
  const { table } = bodyOf(await imported(host, await zip(Object.fromEntries(repacked))));
  expect(await stored(host, table)).toEqual(await stored(host, gm.pass.table));
});

test('the GM renames, copies and deletes a table; a player does none of it, and new tables need the host', async () => {
  const { host, gm, ana, hurt } = await gathering();
  const { api, server } = host;
  const refused = [
    api.download(ana.pass, 'file'),
    api.copyTable(ana.pass, server.hostKey),
    api.deleteTable(ana.pass),
    api.copyTable(gm.pass, null),
    api.importTable(gm.pass.key, TRACK),
  ];
  expect(await Promise.all(refused)).toMatchObject(refused.map(() => ({ status: 403 })));
  await gm.must({ type: 'rename-table', name: 'Sunday' });
  const copy = await host.visit(bodyOf(await api.copyTable(gm.pass, server.hostKey))).is('live');
  await hurt('Wren', 3);
  expect([copy.table.name, copy.hp('Wren')]).toEqual(['Sunday (copy)', 20]);

  bodyOf(await api.deleteTable(gm.pass));
  expect((await ana.is('ended')).seen.status).toMatchObject({ farewell: { code: 'deleted' } });
  expect([await api.summary(gm.pass), await host.store.tableIds()]).toMatchObject([
    { status: 404 },
    [copy.pass.table],
  ]);
});

/** Each secret has the word "hush" in it. */
async function withPlayersSecrets() {
  const table = await gathering(new Host(), { anyoneCanCreate: true });
  const { host, gm, ana, ben, hurt } = table;
  const write = (handout: string, text: string) =>
    ana.must({ type: 'write-handout', handout, title: text.slice(0, 12), text });
  const show = (handout: string, to: string[]) => ana.must({ type: 'show-handout', handout, to });
  const picture = async (color: string) =>
    bodyOf(await host.api.uploadHandoutPicture(ana.pass, await pictureOf(color))).id;
  const [kept, given] = [await picture('red'), await picture('blue')];

  await ana.say('/w Ben hush, a whisper');
  await ana.must({ type: 'roll', formula: '1d6 hush', to: [ben.seat.id] });
  await ana.must({ type: 'note', creature: ana.id('Wren'), text: 'hush, on the sheet' });
  await ana.must({ type: 'save-rolls', rolls: [{ name: 'hush', formula: '1d6' }] });
  await write('diary', `hush, a diary ![](picture:${kept})`);
  await show('diary', [ben.seat.id]);
  await write('letter', 'hush, a first draft');
  await write('letter', `Dear GM ![](picture:${given})`);
  await show('letter', [gm.seat.id]);
  await write('offer', 'An offer');
  await show('offer', [gm.seat.id]);
  await show('offer', []);
  await write('offer', 'hush, second thoughts');
  await ana.say('/w GM For your ears');
  await gm.must({ type: 'note', creature: gm.id('Goblin 1'), text: 'Has the key' });
  await hurt('Wren', 3);
  await table.settled();
  return { ...table, kept, given };
}

test('only the host’s file has what players keep from the GM', async () => {
  const { host, gm, kept, given } = await withPlayersSecrets();
  const textOf = async (hostKey: string | null) =>
    Object.entries(await unzip(await exported(host, gm.pass, hostKey))).join();
  const [hosts, others] = [await textOf(host.server.hostKey), await textOf('wrong')];
  expect(hosts).toMatch(/hush, a whisper.*hush, on the sheet.*hush, a diary/s);
  expect(others).not.toMatch(new RegExp(`hush|private:|${kept}`));
  for (const known of ['For your ears', 'Has the key', 'Dear GM', `handouts/${given}`, 'leavesOut'])
    expect(others).toContain(known);
});

test('another GM’s file and copy lack players’ secrets, and play and replay the same', async () => {
  const { host, gm, hurt } = await withPlayersSecrets();
  // A rewind names a commit by its position, which changes when others are left out.
  for (const amount of [1, 2, 3]) await hurt('Wren', amount);
  const { moments } = bodyOf(await host.api.outline(gm.pass));
  bodyOf(await host.api.rewind(gm.pass, moments - 3));
  await gm.caughtUp();
  for (const made of [
    bodyOf(await imported(host, await exported(host, gm.pass, null))),
    bodyOf(await host.api.copyTable(gm.pass, null)),
  ]) {
    expect(JSON.stringify(await stored(host, made.table))).not.toContain('hush');
    const heir = await host.visit(made).is('live');
    expect([heir.table.creatures, heir.lines, heir.seat.handouts]).toEqual([
      gm.table.creatures,
      gm.lines,
      gm.seat.handouts,
    ]);
    expect((await host.api.reel(made, moments - 1)).ok).toBe(true);
    await heir.must({ type: 'undo', action: heir.desk.undo!.action });
  }
  const hosts = bodyOf(await host.api.copyTable(gm.pass, host.server.hostKey));
  expect(JSON.stringify(await stored(host, hosts.table))).toContain('hush');
});
