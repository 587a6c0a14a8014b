// What taking a pack does to a table.
import {
  atOnce,
  EMPTY_TABLE,
  entriesOf,
  fold,
  gameOf,
  groupIds,
  journalOf,
  pageIn,
  previewOf,
  rewindTo,
} from '@dodeca/engine';
import { describe, expect, test } from 'vitest';
import { MILL_RULES, mill, PrepTable } from './testing.ts';

describe.each(MILL_RULES)('$name', (rules) => {
  const from = mill(rules);
  const pack = from.pack([from.key('scene', 'Mill'), from.key('spell', 'Swarm')]);
  const keyIn = (name: string) => {
    const { kind, id } = pack.entries.find(({ data }) => data.name === name)!;
    return `${kind}:${id}`;
  };

  test('every id is new, and every reference follows', () => {
    const table = new PrepTable(rules);
    expect(table.take(pack)).toEqual({ ok: true });
    const { game, room } = table.state;
    const everything = JSON.stringify([game, room.pages, [...table.texts.values()]]);
    const old = [...pack.entries.map(({ id }) => id), ...from.inScene('Mill').map(({ id }) => id)];
    expect(
      old.filter((id) => new RegExp(`[":]${id}["/)]`).test(everything.replaceAll('"about":', ''))),
    ).toEqual([]);

    const [marl, hag, scene] = [table.id('Marl'), table.id('Old woman'), table.scene('Mill')];
    expect(table.text('Story')).toContain(
      `[her](monster:${table.idOf('monster', 'Hag')}) [Marl](creature:${marl}) [here](spot:${table.idOf('scene', 'Mill')}/4,6)`,
    );
    expect(table.text('Story')).toContain('[a goblin](monster:goblin)');
    expect(table.text('Rumours')).toContain('(picture:newwheel)');
    expect(pageIn(room.pages, table.idOf('page', 'About Marl'))!.about).toEqual({
      kind: 'creature',
      id: marl,
    });
    expect([game.creatures[marl]!.face, room.notes[table.gm]![marl]]).toEqual([
      'newmarl',
      'Owes the hag.',
    ]);
    const [[note, pin]] = Object.entries(scene.layout.notes);
    expect(pin).toEqual({
      at: [5, 5],
      page: table.idOf('page', 'Story'),
      meanings: {
        '[Hag](reveal)': { monsters: [hag] },
        '[a door](door)': { door: Object.keys(scene.layout.doors)[0] },
      },
    });
    expect(Object.values(scene.triggers!)[0]!.effects.slice(1)).toEqual([
      { kind: 'reveal', creatures: [hag] },
      { kind: 'passage', note },
    ]);
    const [[id, { to }]] = Object.entries(scene.exits!);
    expect(game.scenes[to.scene]!.exits![to.exit]!.to).toEqual({
      scene: table.idOf('scene', 'Mill'),
      exit: id,
    });
    expect(game.creatures[hag]!.sheet.abilities[0].does[0].monster).toBe(
      table.idOf('monster', 'Mote'),
    );
    const { shops, piles, own } = game.world.trade;
    const scroll = table.idOf('item', 'Scroll');
    expect(Object.values(shops)).toEqual([
      {
        name: 'Flour',
        open: false,
        keeper: marl,
        shelf: { [scroll]: { price: 9, left: 2 } },
        pays: {},
      },
    ]);
    expect(Object.values(piles)).toMatchObject([
      { shown: false, trap: { name: 'Darts' }, lots: [{ item: own[table.idOf('item', 'Ring')] }] },
    ]);
    if (rules.id === 'x-dice') expect(own[scroll].power.spell).toBe(table.idOf('spell', 'Swarm'));
  });

  test('players learn of nothing but the new spell, as they would of one that the GM wrote', () => {
    const table = new PrepTable(rules);
    const ana = table.seat('Ana');
    const seen = () => structuredClone([table.view('party'), table.seatView(ana)]);
    const [before, { length }] = [seen(), table.feed.party];
    table.take(pack, { leave: [keyIn('Swarm')] });
    expect([seen(), table.feed.party.length]).toEqual([before, length]);
  });

  test('one undo takes it all back, and a redo or a rewind brings it again, pages too', () => {
    const table = new PrepTable(rules);
    const before = table.state.game;
    const pages = () =>
      journalOf(table.state, { seat: { id: table.gm, role: 'gm' }, secrets: true }).pages().size;
    table.take(pack);
    const [action, taken, position] = [table.lastAction, table.state, table.log.length];
    expect([taken.history.done.map(({ label }) => label), pages()]).toEqual([
      ['The pack The mill is taken'],
      5,
    ]);
    expect(
      table.log.reduce((state, commit) => fold(rules, state, commit), EMPTY_TABLE).game,
    ).toEqual(taken.game);

    table.do({ type: 'undo', action });
    expect([
      table.state.game,
      pages(),
      atOnce(previewOf(rules, table.state, pack)).takenBefore,
    ]).toEqual([before, 0, false]);
    table.do({ type: 'redo', action });
    expect([
      table.state.game,
      pages(),
      atOnce(previewOf(rules, table.state, pack)).takenBefore,
    ]).toEqual([taken.game, 5, true]);
    table.do({ type: 'rewind', action });
    expect(pages()).toBe(0);
    table.perform(rewindTo({ position, state: taken, stood: () => true, gone: [], restored: [] }));
    expect(pages()).toBe(5);
  });

  test('it can be taken and undone while the party is split, and each group’s game has it', () => {
    const table = new PrepTable(rules);
    for (const { id } of rules.heroes.slice(0, 2)) table.send({ type: 'add-hero', hero: id });
    table.send({ type: 'new-scene', name: 'Away', size: { width: 9, height: 9 } });
    const creatures = [table.id(rules.heroes[1]!.name)];
    table.send({ type: 'bring-party', scene: table.idOf('scene', 'Away'), creatures });
    const before = table.state.game;
    expect(table.take(pack)).toEqual({ ok: true });
    const { game } = table.state;
    expect(groupIds(game).map((group) => gameOf(rules, game, group).packs)).toEqual(
      Array(2).fill({ taking0: 'mill' }),
    );
    expect(table.names('shop')).toContain('Flour');
    table.do({ type: 'undo', action: table.lastAction });
    expect(table.state.game).toEqual(before);
  });

  test('a name that is in use is shown, and both are kept, with links and buttons to the newcomer', () => {
    const table = new PrepTable(rules);
    table.take(pack);
    const first = table.state;
    const { things } = atOnce(previewOf(rules, first, pack));
    expect(things.map(({ renamed }) => renamed)).toEqual(things.map(({ name }) => `${name} (2)`));

    expect(table.take(pack)).toEqual({ ok: true });
    expect(table.state.game).toMatchObject({
      scenes: first.game.scenes,
      world: { monsters: first.game.world.monsters },
    });
    expect(entriesOf(table.state.room.pages)).toEqual(
      expect.arrayContaining(entriesOf(first.room.pages)),
    );
    expect(table.text('Story (2)')).toMatch(
      /^\[\[Rumours \(2\)\|Rumours]] .* \[Sacks \(2\)]\(loot\) \[Flour \(2\)]\(shop\) \[Letter \(2\)]\(handout\) \[Cellar \(2\) → 2]\(scene\)/,
    );
    expect(table.text('Rumours (2)')).toContain('`dice: [[Weather (2)^sky]]`');
  });

  test('a summons that is written by name keeps to names, and follows a new one', () => {
    const table = new PrepTable(rules);
    table.monster('Imp');
    table.take(pack);
    const swarm = table.lifter.lift(table.lifter.catalogue.find({ kind: 'spell', name: 'Swarm' })!);
    expect(swarm.data.does).toMatchObject([{ kind: 'summon', monster: 'Imp (2)' }]);
  });

  test('the table’s own can stand in, a built-in monster’s name is never taken, and part can be left', () => {
    const table = new PrepTable(rules);
    table.monster('hag', { hp: 77 });
    const goblin = structuredClone(pack.entries.find(({ data }) => data.name === 'Imp')!);
    Object.assign(goblin, { id: 'mine', data: { ...goblin.data, name: 'Goblin' } });
    table.take(
      { ...pack, entries: [...pack.entries, goblin] },
      { own: [keyIn('Hag')], leave: ['Cellar', 'Story', 'Scroll'].map(keyIn) },
    );
    expect(table.names('monster')).toEqual(['Goblin (2)', 'Imp', 'Mote', 'hag']);
    expect(table.creature('Old woman').sheet.maxHp).toBe(77);
    const { exits, layout, triggers } = table.scene('Mill');
    expect([exits, layout.notes]).toEqual([undefined, {}]);
    expect(Object.values(triggers!)[0]!.effects.map(({ kind }) => kind)).toEqual([
      'trap',
      'reveal',
    ]);
    expect(Object.values(table.state.game.world.trade.shops)).toMatchObject([{ shelf: {} }]);
  });

  test('other rules take the maps and pages, and are told what becomes of the rest', () => {
    const other = MILL_RULES.find((each) => each !== rules)!;
    const table = new PrepTable(other);
    const foreign = from.pack([from.key('scene', 'Mill')], { reader: other });
    const [step] = Object.values(foreign.entries[0]!.data.triggers);
    step.effects[0].does = [{ kind: 'petrify' }];
    const { otherRules, things } = atOnce(previewOf(other, table.state, foreign));
    expect([otherRules, things[0]!.notes]).toEqual([
      rules.name,
      [
        '20 × 12 cells, with 4 creatures, 1 pin, 1 exit and 1 trigger.',
        'With the numbers of this table’s bestiary: Goblin.',
        'As people, until you give them numbers: Hag.',
        '1 trigger will tell you of a trap or a roll, and not make it: Step.',
      ],
    ]);
    expect(
      things
        .filter(({ cannot }) => !cannot)
        .map(({ kind }) => kind)
        .sort()
        .join(),
    ).toBe('page,page,page,page,page,scene,scene');

    expect(table.take(foreign)).toEqual({ ok: true });
    expect(table.state.game.world).toEqual(other.newWorld);
    expect(table.inScene('Mill').map(({ name, kind, commoner }) => [name, kind, commoner])).toEqual(
      [
        ['Old woman', 'person', true],
        ['Goblin A', 'goblin', undefined],
        ['Goblin B', 'goblin', undefined],
        ['Marl', 'person', true],
      ],
    );
    expect(Object.values(table.scene('Mill').triggers!)[0]!.effects[0]).toEqual({
      kind: 'tell',
      words: 'A trap: Darts',
    });
  });

  test('every monster of the bestiary comes through with what the GM has changed of it', () => {
    const table = new PrepTable(rules);
    table.send({ type: 'new-scene', name: 'Zoo', size: { width: 30, height: 30 } });
    const scene = table.idOf('scene', 'Zoo');
    table.send({
      type: 'paint',
      scene,
      paint: 'floor',
      shapes: [{ kind: 'circle', centre: [15, 15], radius: 14 }],
    });
    for (const { id } of rules.bestiary(rules.newWorld))
      table.send({ type: 'place', monster: id, count: 1 });
    for (const { id: creature } of table.inScene('Zoo'))
      for (const number of ['max-hp', 'hp'])
        table.rule({ type: 'set-number', creature, number, value: 321 });
    const to = new PrepTable(rules);
    to.take(table.pack([`scene:${scene}`]));
    const kept = (each: PrepTable) => each.inScene('Zoo').map(({ id: _, ...creature }) => creature);
    expect(kept(to)).toEqual(kept(table));
  });

  test('a table that has no room for some of it takes none', () => {
    const table = new PrepTable(rules);
    for (let count = 0; count < 30; count++)
      table.rule({ type: 'make-pile', name: `Pile ${count}` });
    const { state } = table;
    expect(table.take(pack)).toMatchObject({
      reason: 'A table has at most 30 piles. Clear one away first.',
    });
    expect(table.state).toBe(state);
  });
});
