// Whatever is sent, the server answers, never blames itself, and logs no fault.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type MonsterFormat, readMonsters } from '@dodeca/adventuring/public';
import { newId } from '@dodeca/client';
import * as dungeon from '@dodeca/crazy-dungeon/public';
import { seededDice } from '@dodeca/dice';
import { BadEncounter, readEncounter } from '@dodeca/engine';
import { oneOf, TestTable } from '@dodeca/engine/testing';
import { BadMap, layoutOf, readMapFile } from '@dodeca/maps';
import { type Answer, type ClientMessages, PROTOCOL_VERSION } from '@dodeca/protocol';
import * as xDice from '@dodeca/x-dice/public';
import { inScratchFolder } from '@dodeca/store';
import fc from 'fast-check';
import { io } from 'socket.io-client';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../rule-sets.ts';
import { examine } from '../table-file/examine.ts';
import { BadTableFile } from '../table-file/format.ts';
import { withTableFile } from '../table-file/read.ts';
import { bodyOf, gathering, Host } from '../testing/host.ts';
import { routesOf } from '../testing/routes.ts';
import { commandKinds, mangled, spoilt } from '../testing/samples.ts';
import { pictureOf, TRACK } from '../testing/uploads.ts';

const UNLIMITED = {
  limits: {
    messages: { points: 1e9, duration: 1 },
    requests: { points: 1e9, duration: 1 },
    joins: { points: 1e9, duration: 1 },
  },
};
/** They would end the test's own table or seats, or take long. */
const SPARED = ['remove-seat', 'generate-scene'];

test.each(RULE_SETS)('commands of $name, well-formed and spoilt', async (rules) => {
  const host = await new Host().start(UNLIMITED);
  const gm = await host.openTable(rules.id);
  const ana = await (await host.join(gm, 'Ana')).is('live');
  const roll = seededDice(5);
  const kinds = commandKinds(rules).filter(({ name }) => !SPARED.includes(name));
  let accepted = 0;
  for (let pass = 0; pass < 6; pass++) {
    await ana.send({ type: 'add-hero', hero: rules.heroes[pass % 4]!.id });
    const { bestiary } = gm.desk;
    await gm.send({ type: 'place', monster: bestiary[pass % bestiary.length]!.id, count: 2 });
    await gm.send({ type: 'start-fight' });
    const ids = [
      ...Object.keys(gm.table.creatures),
      gm.desk.partyScene,
      gm.desk.undo!.action,
      gm.desk.step,
      'torch',
      'nothing',
    ];
    const commands = kinds.flatMap(({ sample }) => {
      const command = sample(roll, ids);
      return [command, spoilt(command, roll)];
    });
    const answers = await Promise.all(
      commands.map((command) => (roll(4) > 1 ? gm : ana).raw('command', { id: newId(), command })),
    );
    accepted += answers.filter((answer) => (answer as Answer).ok).length;
  }
  expect([host.complaints, accepted > 100]).toEqual([[], true]);
  expect((await host.visit(gm.pass).is('live')).table).toEqual((await gm.caughtUp()).table);
});

test('every message, and the handshake', async () => {
  const { host, gm, everyone } = await gathering(new Host(), UNLIMITED);
  const roll = seededDice(6);
  const [creature, scene] = [gm.id('Wren'), gm.desk.partyScene];
  const messages: Record<keyof ClientMessages, unknown> = {
    command: { id: 'a', command: { type: 'move', creature, to: [3, 3] } },
    feed: { before: 'a', search: 'b' },
    remark: { name: 'Zed', text: 'Hi' },
    drag: { creature: gm.id('Goblin 1'), at: [1, 1] },
    signal: {
      kind: 'ruler',
      scene,
      ends: [
        [1, 1],
        [2, 2],
      ],
    },
    resync: {},
  };
  for (const [name, message] of Object.entries(messages)) {
    const junk = [
      ...Array.from({ length: 40 }, () => spoilt(message, roll)),
      ...fc.sample(fc.jsonValue(), { seed: 1, numRuns: 20 }),
      Buffer.of(1),
    ];
    const answers = await Promise.all(junk.map((each) => oneOf(everyone, roll)!.raw(name, each)));
    expect(answers).toEqual(junk.map(() => expect.objectContaining({ ok: expect.any(Boolean) })));
  }
  const greetings = Array.from({ length: 25 }, async () => {
    const auth = {
      ...(spoilt({ ...gm.pass, as: 'spectator', protocol: PROTOCOL_VERSION }, roll) as object),
    };
    const socket = io(host.origin, { auth, forceNew: true, transports: ['websocket'] });
    await new Promise((resolve) => socket.onAny(resolve));
    socket.close();
  });
  await Promise.all(greetings);
  expect(host.complaints).toEqual([]);
});

test('every route', async () => {
  const { host, gm } = await gathering(new Host(), UNLIMITED);
  const roll = seededDice(7);
  const word = () =>
    encodeURIComponent(
      oneOf(
        ['0', '0-0-0', '__proto__', 'constructor', '\u0000', '../x', '-1', '1e99', 'é'.repeat(400)],
        roll,
      )!,
    ) + oneOf(['', '', '%', '%ff'], roll)!;
  const routes = routesOf(host).filter(
    ({ method, path }) => method !== 'DELETE' && !/rehearsals|network|claims/.test(path),
  );
  for (const { method, path } of routes) {
    for (let count = 0; count < 10; count++) {
      const query = ['as', 'at', 'since', 'creature', 'count', 'name', 'scene']
        .filter(() => roll(4) === 1)
        .map((name) => `${name}=${word()}&${roll(5) === 1 ? `${name}=1` : ''}`);
      const body = JSON.stringify(spoilt({ name: 'Eve', rules: 'x-dice', moment: 1 }, roll)) ?? '{';
      const response = await fetch(
        `${host.origin}/api${path.replace(':table', gm.pass.table).replace(/:\w+/g, word)}?${query.join('&')}`,
        {
          method,
          headers: {
            authorization: `Bearer ${path.includes(':table') ? gm.pass.key : host.server.hostKey}`,
            'content-type': oneOf(
              ['application/json', 'application/json; charset=x', 'image/png'],
              roll,
            )!,
          },
          body: method === 'POST' ? body.slice(0, roll(3) === 1 ? -1 : undefined) : undefined,
        },
      );
      expect(
        response.status,
        `${response.url} ${await response.text()}`.slice(0, 300),
      ).toBeLessThan(500);
    }
  }
  expect(host.complaints).toEqual([]);
});

test('every reader of uploads', async () => {
  const { host, gm } = await gathering(new Host(), UNLIMITED);
  const roll = seededDice(8);
  const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
  const [picture, file] = [
    await bytesOf(await pictureOf('red')),
    await bytesOf(bodyOf(await host.api.download(gm.pass, 'file'))),
  ];
  for (let count = 0; count < 10; count++) {
    const replies = [
      await host.api.uploadFace(gm.pass, new Blob([mangled(picture, roll)])),
      await host.api.uploadHandoutPicture(gm.pass, new Blob([mangled(picture, roll)])),
      await host.api.uploadTrack(gm.pass, 'x', new Blob([mangled(await bytesOf(TRACK), roll)])),
      // Not through the route, whose thread takes a while to start.
      await inScratchFolder(async (folder) => {
        await writeFile(join(folder, 'file'), mangled(file, roll));
        return withTableFile(join(folder, 'file'), (contents) =>
          examine(contents, RULE_SETS),
        ).catch((error: unknown) => expect(error).toBeInstanceOf(BadTableFile));
      }),
    ];
    expect(replies).not.toContainEqual(expect.objectContaining({ status: 500 }));
  }
  expect(host.complaints).toEqual([]);
});

describe('every reader of text', () => {
  const roll = seededDice(9);
  const point = (x: number, y: number) => ({ x, y });
  const texts = (sample: unknown) => {
    const bytes = Buffer.from(JSON.stringify(sample));
    return Array.from({ length: 150 }, (_, index) =>
      index % 3
        ? (JSON.stringify(spoilt(sample, roll)) ?? '')
        : Buffer.from(mangled(bytes, roll)).toString(),
    );
  };
  /** What it throws, if that is not its own kind of refusal. */
  const faultsOf = (
    sample: unknown,
    read: (text: string) => unknown,
    ...refusals: (abstract new (...args: never[]) => Error)[]
  ) => {
    read(JSON.stringify(sample));
    return texts(sample).flatMap((text) => {
      try {
        read(text);
        return [];
      } catch (error) {
        return refusals.some((kind) => error instanceof kind)
          ? []
          : `${String(error)} from ${text.slice(0, 400)}`;
      }
    });
  };

  test('maps', () => {
    const uvtt = {
      resolution: { map_origin: point(0, 0), map_size: point(6, 6), pixels_per_grid: 50 },
      line_of_sight: [[point(1, 1), point(5, 1)]],
      portals: [{ bounds: [point(2, 2), point(3, 2)], closed: true }],
      lights: [{ position: point(3, 3), range: 4, color: 'ffeeddcc' }],
    };
    const watabou = {
      title: 'Den',
      rects: [
        { x: 0, y: 0, w: 5, h: 5, rotunda: true },
        { x: 5, y: 2, w: 1, h: 1 },
      ],
      doors: [{ x: 5, y: 2, dir: point(1, 0), type: 6 }],
      notes: [{ text: 'Hm', pos: point(1, 1) }],
      columns: [point(2, 2)],
      water: [point(3, 3)],
    };
    for (const sample of [uvtt, watabou])
      expect(faultsOf(sample, (text) => layoutOf(readMapFile(text).plan), BadMap)).toEqual([]);
  });

  test('encounters', () => {
    const hero = {
      name: 'Ann',
      side: 'a',
      role: 'fighter',
      race: 'human',
      scores: { strength: 2, dexterity: 2, mind: 1, spirit: 1 },
      hp: 9,
      items: { axe: 1 },
      order: { attack: 'axe', targets: ['Grik'] },
    };
    const encounter = {
      rules: 'crazy-dungeon',
      rounds: 1,
      combatants: [hero, { name: 'Grik', side: 'b', monster: 'goblin' }],
    };
    expect(
      faultsOf(
        encounter,
        (text) => readEncounter(RULE_SETS, JSON.parse(text)),
        BadEncounter,
        SyntaxError,
      ),
    ).toEqual([]);
  });

  test.each([dungeon, xDice])('bestiaries (%#)', ({ MONSTER_FORMAT }) => {
    const rat = {
      name: 'Rat',
      types: ['animal'],
      hp: 3,
      hd: 1,
      ac: 12,
      damage: '1d3',
      scores: { strength: 1, dexterity: 1, mind: 1, spirit: 1 },
      attacks: [{ name: 'Bite', damage: '1d3', class: 'melee' }],
    };
    const read = (text: string) => readMonsters(MONSTER_FORMAT as MonsterFormat, Buffer.from(text));
    expect(faultsOf({ monsters: [rat] }, read)).toEqual([]);
    const csv = Buffer.from(
      'Name,HP,HD,AC,Str,Dex,Mind,Spirit,Attack,Damage,Class\n"Rat, big",3,1,12,1,1,1,1,Bite,1d3,melee\n',
    );
    for (let count = 0; count < 100; count++)
      readMonsters(MONSTER_FORMAT as MonsterFormat, mangled(csv, roll));
  });

  // The open table has no hero files.
  test.each(RULE_SETS.filter(({ id }) => id !== 'open'))('heroes of $name', (rules) => {
    const table = new TestTable(rules, 1);
    table.do({ type: 'add-hero', hero: rules.heroes[0]!.id });
    const { saved } = Object.values(table.view('gm').creatures)[0]!.sheet as unknown as {
      saved: unknown;
    };
    const hero = {
      format: `dodeca-${rules.id}-hero`,
      version: 1,
      name: 'Ann',
      art: 'cowled',
      color: 1,
      hero: saved,
    };
    const load = (file: string) =>
      new TestTable(rules, 1).try({ type: 'rules', command: { type: 'load-hero', file } });
    expect([load(JSON.stringify(hero)).ok, faultsOf(hero, load)]).toEqual([true, []]);
  });
});
