// What a pack or a copy of a scene holds. The routes and the file are in `packs.test.ts`.
import { atOnce } from '@dodeca/engine';
import { describe, expect, test } from 'vitest';
import { MILL_RULES, mill } from './testing.ts';

describe.each(MILL_RULES)('$name', (rules) => {
  const from = mill(rules);

  test('a scene brings all that it refers to, each for a reason, and nothing else', () => {
    const { lifter } = from;
    const { along } = atOnce(lifter.gather({ picked: [from.key('scene', 'Mill')], left: [] }));
    const name = (key: string) => lifter.catalogue.at(key)!.name;
    expect(Object.fromEntries(Object.entries(along).map((pair) => pair.map(name)))).toEqual({
      ...{ Story: 'Mill', Hag: 'Mill', Flour: 'Mill', 'About Marl': 'Mill', Mote: 'Hag' },
      ...{ Rumours: 'Story', Sacks: 'Story', Letter: 'Story', Cellar: 'Story', Weather: 'Rumours' },
      ...{ Scroll: 'Flour', Ring: 'Sacks' },
      ...(rules.id === 'x-dice' && { Swarm: 'Scroll', Imp: 'Swarm' }),
    });
  });

  test('what is left out takes along what only it needed, and leaves no id behind', () => {
    const left = [
      from.key('monster', 'Hag'),
      from.key('scene', 'Cellar'),
      from.key('item', 'Ring'),
    ];
    const picked = [from.key('scene', 'Mill')];
    const { entries } = from.pack(picked, { left });
    expect(entries.map(({ data }) => data.name)).not.toContain('Mote');
    for (const key of left) expect(JSON.stringify(entries)).not.toContain(`${key.split(':')[1]}"`);
    expect(JSON.stringify(entries)).toContain('[[Rumours]] her [Marl]');
    expect(atOnce(from.lifter.gather({ picked, left })).notes).toEqual({
      [picked[0]!]: ['Its exit to Cellar comes only with that scene.'],
    });
  });

  test('play changes no byte of a pack', () => {
    const table = mill(rules);
    const [ana, scene] = [table.seat('Ana'), table.idOf('scene', 'Mill')];
    table.send({
      type: 'write-handout',
      handout: 'other',
      title: 'Other',
      text: '[[Diary]] [[Common]]',
    });
    const packed = () => table.pack([`scene:${scene}`, 'page:other']);
    const before = packed();

    table.send({ type: 'add-hero', hero: rules.heroes[0]!.id }, ana);
    table.send({ type: 'bring-party', scene });
    table.send({
      type: 'add-person',
      name: 'Porter',
      art: 'cowled',
      at: table.scene('Mill').layout.starts.party,
    });
    table.send({ type: 'hire', creatures: [table.id('Porter')], on: true });
    table.send(
      {
        type: 'draw',
        scene,
        drawing: { form: 'label', points: [[3, 3]], ink: 'red', text: 'Ana' },
      },
      ana,
    );
    table.send({ type: 'note', creature: table.id(rules.heroes[0]!.name), text: 'Mine' }, ana);
    table.send({ type: 'write-handout', handout: 'diary', title: 'Diary', text: 'Mine' }, ana);
    table.send({ type: 'show-handout', handout: 'diary', to: 'everyone' }, ana);
    table.send({ type: 'write-handout', handout: 'common', title: 'Common', text: 'Ours' });
    table.send({ type: 'share-page', page: 'common', on: true });
    table.send({ type: 'make-party-page', page: 'closed', title: 'Closed' });
    const changes = [[0, 'Our plan']];
    table.send({ type: 'type-in-page', page: 'closed', version: 1, batch: 'b', changes }, ana);
    table.send({ type: 'share-page', page: 'closed', on: false });
    table.send({ type: 'show-handout', handout: 'letter', to: [ana] });
    for (const text of ['A draft', 'Dear Marl'])
      table.send({ type: 'write-handout', handout: 'letter', title: 'Letter', text });
    table.rule({ type: 'hurt', creature: table.id('Marl'), amount: 1 });
    table.send({ type: 'arm-trigger', scene, trigger: 'step', on: false });
    table.rule({ type: 'set-shop', shop: table.idOf('shop', 'Flour'), open: true });
    table.rule({ type: 'set-pile', pile: table.idOf('pile', 'Sacks'), shown: true });

    expect(table.scene('Mill').explored).not.toEqual({});
    expect(packed()).toEqual(before);
  });

  test('a copy of a scene has its own creatures and notes, shares the rest, and is undone in one step', () => {
    const table = mill(rules);
    const [scene, cellar] = [table.idOf('scene', 'Mill'), table.idOf('scene', 'Cellar')];
    for (const each of [scene, cellar])
      table.send({ type: 'pin-to-map', page: 'letter', scene: each, at: [3, 3], note: 'both' });
    const [before, pages] = [table.state.game, table.names('page')];
    table.send({ type: 'copy-scene', scene });

    const copy = table.scene('Mill (2)');
    expect([table.view('gm').scene!.name, copy.folder, copy.exits]).toEqual([
      'Mill (2)',
      'Valley/North',
      undefined,
    ]);
    expect(table.state.game.world).toEqual(before.world);
    expect(Object.values(copy.layout.notes).map(({ page }) => page)).toEqual([
      table.idOf('page', 'Story (2)'),
      'letter',
    ]);
    expect(table.inScene('Mill (2)').map(({ name }) => name)).toEqual([
      expect.stringMatching(/^Old woman [AB]$/),
      'Goblin C',
      'Goblin D',
      'Marl',
    ]);
    const marl = table.inScene('Mill (2)').at(-1)!;
    expect([marl.face, table.state.room.notes[table.gm]![marl.id]]).toEqual([
      'marl',
      'Owes the hag.',
    ]);
    expect(table.text('Story (2)')).toContain(
      `[[Rumours]] [her](monster:${table.idOf('monster', 'Hag')}) [Marl](creature:${marl.id})`,
    );

    table.do({ type: 'undo', action: table.lastAction });
    expect([table.state.game, table.names('page')]).toEqual([before, pages]);
  });
});
