// A field that is added to a scene, a layout or a page fails here until a pack carries it, or it is listed as play.
import { pageIn } from '@dodeca/engine';
import { readFileSync } from 'node:fs';
import { FIXTURE_KINDS, rectangle } from '@dodeca/maps';
import { expect, test } from 'vitest';
import { RULE_SETS } from '../rule-sets.ts';
import { mill, PrepTable } from './testing.ts';

function fieldsOf(path: string, ...interfaces: string[]) {
  const source = readFileSync(new URL(`../../../../packages/${path}`, import.meta.url), 'utf8');
  return interfaces.flatMap((name) => {
    const body = new RegExp(`interface ${name} [^{]*{([^]*?)\\n}`).exec(source)![1]!;
    return [...body.matchAll(/^ {2}(\w+)\??:/gm)].map((match) => match[1]!);
  });
}

const only = (value: object, fields: string[]) =>
  Object.fromEntries(fields.map((field) => [field, value[field]]));
const unset = (value: object, fields: string[]) =>
  fields.filter((field) => value[field] === undefined);
const but = (fields: string[], others: string) =>
  fields.filter((field) => !others.split(' ').includes(field));

function packedAndTaken() {
  const from = mill(RULE_SETS[0]!);
  const scene = from.idOf('scene', 'Mill');
  from.send({ type: 'set-scene', scene, dark: true, fog: 'hand', diagonals: 'alternate' });
  from.send({ type: 'new-scene', name: 'Vale', size: { width: 20, height: 20 }, kind: 'region' });
  ['road', 'trees', 'hills', 'floor', 'water', 'house'].forEach((paint, row) =>
    from.send({
      type: 'paint',
      scene: from.idOf('scene', 'Vale'),
      paint,
      shapes: [rectangle([1, row + 1], [12, row + 1.8])],
    }),
  );
  const to = new PrepTable(from.rules);
  to.take(from.pack([`scene:${scene}`, from.key('scene', 'Vale')]));
  return [from, to] as const;
}

const [from, to] = packedAndTaken();

test('a scene comes through a pack whole', () => {
  const fields = but(fieldsOf('engine/src/kernel/state.ts', 'Scene'), 'explored left showing');
  expect(unset(from.scene('Mill'), fields)).toEqual([]);
  const kept = (table: PrepTable) => {
    const scene = table.scene('Mill');
    return {
      ...only(scene, but(fields, 'layout')),
      tokens: Object.values(scene.tokens),
      exits: Object.values(scene.exits!).map((exit) => ({ ...exit, to: null })),
      triggers: Object.values(scene.triggers!).map((each) => ({
        ...each,
        effects: each.effects.length,
      })),
    };
  };
  expect(kept(to)).toEqual(kept(from));
});

test('so does its layout, indoors and out', () => {
  const fields = [
    ...fieldsOf('maps/src/layout.ts', 'Layout', 'Fixtures'),
    ...fieldsOf('maps/src/scale.ts', 'Measures'),
  ];
  const [mill, vale] = [from.scene('Mill').layout, from.scene('Vale').layout];
  expect(unset({ ...mill, ...vale }, fields)).toEqual([]);
  expect(
    unset(vale.ground[0]!, but(fieldsOf('maps/src/layout.ts', 'Ground'), 'partitions')),
  ).toEqual([]);
  const kept = (table: PrepTable, name: string) => {
    const { layout } = table.scene(name);
    const fixtures = FIXTURE_KINDS.map((kind) => [kind, Object.values(layout[kind])]);
    return {
      ...layout,
      ...Object.fromEntries(fixtures),
      notes: Object.values(layout.notes).map(({ at }) => at),
    };
  };
  for (const name of ['Mill', 'Vale']) expect(kept(to, name)).toEqual(kept(from, name));
});

test('so does a page, but for who wrote and read it', () => {
  const ofItsTable = 'toldAt author shownTo shownIn binned cameWith shared margin imported earlier';
  const fields = [
    ...but(fieldsOf('engine/src/kernel/page.ts', 'Page'), ofItsTable),
    ...fieldsOf('journal/src/names.ts', 'Filed'),
    'revision',
  ];
  const [was, is] = [from, to].map((table) =>
    pageIn(table.state.room.pages, table.idOf('page', 'About Marl'))!,
  );
  expect(unset(was!, fields)).toEqual([]);
  expect(only(is!, fields)).toEqual({
    ...only(was!, fields),
    about: { kind: 'creature', id: to.id('Marl') },
  });
});

test('the scenes that a table starts with or generates can be packed', () => {
  const table = new PrepTable(from.rules);
  table.send({ type: 'generate-scene', name: 'Warren', seed: 'a', size: 'medium', stocked: true });
  const taker = new PrepTable(from.rules);
  taker.take(table.pack(['The Pillared Hall', 'Warren'].map((name) => table.key('scene', name))));
  expect(taker.names('scene')).toEqual(['The Pillared Hall', 'The Pillared Hall (2)', 'Warren']);
  expect(taker.scene('Warren').layout.ground).toEqual(table.scene('Warren').layout.ground);
});
