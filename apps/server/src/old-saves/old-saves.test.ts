import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { PrepApi } from '@dodeca/client';
import { FORMAT, type Formats, formatsOf, type RuleSet, upgradesFrom } from '@dodeca/engine';
import { sameJson } from '@dodeca/protocol';
import { OUR_TABLES, type WorldView } from '@dodeca/x-dice/public';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../rule-sets.ts';
import { withTableFile } from '../table-file/read.ts';
import { ruleSetOf } from '../table-file/upgrade.ts';
import { bodyOf, Host } from '../testing/host.ts';
import { upgradedLog } from '../upgrades/upgraded-log.ts';
import { freeze } from './testing/freeze.ts';
import { impressionOf, SAVES } from './testing/impression.ts';

// Promise 7. Nothing under `saves/` is ever changed: a new format adds a folder.

const saves = readdirSync(SAVES).flatMap((format) =>
  readdirSync(join(SAVES, format)).map((rules) => `${format}/${rules}`),
);

test.runIf(process.env.DODECA_FREEZE).each(RULE_SETS)('freezes a game of $name', async ({ id }) => {
  expect((await freeze(id)).prompts).toHaveLength(1);
});

const versions = (name: string, from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => `${name} from ${from + index}`);

/** In the order of `upgradesFrom`. */
const upgradeNames = (rules: RuleSet, { format, rulesFormat }: Formats) => [
  ...versions('the engine', format, FORMAT),
  ...versions(rules.id, rulesFormat, formatsOf(rules).rulesFormat),
];

test('every upgrade, of the engine and of each rule set, changes some save', async () => {
  const used = new Set<string>();
  for (const save of saves) {
    await withTableFile(join(SAVES, save, 'table.dodeca'), async (contents) => {
      const rules = ruleSetOf(contents, RULE_SETS);
      let lines = await Readable.from(contents.log()).toArray();
      const [from] = lines;
      const names = upgradeNames(rules, from);
      for (const upgrade of upgradesFrom(rules, from)) {
        const [before, name] = [lines, names.shift()!];
        const log = await upgradedLog(() => Readable.from(before), [upgrade]);
        lines = await Readable.from(log()).toArray();
        if (!sameJson(before, lines)) used.add(name);
      }
    });
  }
  expect(used).toEqual(
    new Set(RULE_SETS.flatMap((rules) => upgradeNames(rules, { format: 1, rulesFormat: 1 }))),
  );
});

async function playsOn(host, gm, impression) {
  expect(await impressionOf(host, gm)).toMatchObject(impression);
  const { round } = gm.table.fight;
  for (let turn = 0; turn < 40 && gm.table.fight.round === round; turn++) {
    const [prompt] = gm.seat.prompts;
    await gm.must(
      prompt
        ? { type: 'answer', prompt: prompt.id, option: prompt.fallback }
        : { type: 'next', step: gm.desk.step },
    );
  }
  expect(gm.table.fight.round).toBe(round + 1);
  await gm.must({ type: 'undo', action: gm.desk.undo.action });
  bodyOf(await host.api.rewind(gm.pass, 0));
  expect((await gm.caughtUp()).table.fight).toBeNull();
  expect(host.complaints).toEqual([]);
}

describe.each(saves)('promise 7: %s, saved in the middle of a prompt', (save) => {
  const { passes, impression } = JSON.parse(
    readFileSync(join(SAVES, save, 'expected.json'), 'utf8'),
  );

  test('its database opens with the old keys, and plays on', async () => {
    const host = new Host();
    cpSync(join(SAVES, save, 'dodeca.db'), join(host.dataDir, 'dodeca.db'));
    await host.start();
    const player = await host.visit(passes.player).is('live');
    expect(player.seat.prompts.map(({ title }) => title)).toEqual(impression.prompts);
    await playsOn(host, await host.visit(passes.gm).is('live'), impression);
  });

  test('its file is imported, and plays on', async () => {
    const host = await new Host().start();
    const file = new Blob([readFileSync(join(SAVES, save, 'table.dodeca'))]);
    const { table, key } = bodyOf(await host.api.importTable(host.server.hostKey, file));
    await playsOn(host, await host.visit({ table, key }).is('live'), impression);
  });
});

const having = (file: string) =>
  saves
    .filter((save) => existsSync(join(SAVES, save, file)))
    .map((save) => ({
      save,
      bytes: readFileSync(join(SAVES, save, file)),
      expected: JSON.parse(readFileSync(join(SAVES, save, 'expected.json'), 'utf8')),
      open: async (host: Host) => (await host.start()).openTable(save.split('/')[1]),
    }));

test.each(having('prep.dodecapack'))(
  'promise 7: the pack of $save is taken whole',
  async ({ bytes, expected, open }) => {
    const host = new Host();
    const gm = await open(host);
    const prep = new PrepApi({ api: host.api, pass: gm.pass });
    const { id, things } = bodyOf(await prep.upload(new Blob([bytes])));
    expect(things.map(({ kind, name }) => `${kind} ${name}`)).toEqual(expected.pack);
    bodyOf(await prep.take(id, { id: 'first', leave: [], own: [] }));
    const had = bodyOf(await prep.list()).things.map(({ kind, name }) => `${kind} ${name}`);
    expect(had).toEqual(expect.arrayContaining(expected.pack));
  },
);

test.each(having('hero.json'))(
  'promise 7: the hero’s file of $save loads',
  async ({ bytes, expected, open }) => {
    const gm = await open(new Host());
    await gm.must({ type: 'rules', command: { type: 'load-hero', file: bytes.toString() } });
    const { sheet, health } = gm.table.creatures[gm.id('Frozen')]!;
    expect({ title: sheet!.title, points: health.points }).toEqual(expected.hero);
  },
);

// Its GM made Shield +5 and added Zap, raised Zap's level and undid that. Ysolde then cast Shield.
test('spell lists that the release stored come back as shared effects, behind an undo too', async () => {
  const [host, folder] = [new Host(), join(SAVES, 'format-1/x-dice-spells')];
  cpSync(join(folder, 'dodeca.db'), join(host.dataDir, 'dodeca.db'));
  await host.start();
  const { passes } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  const gm = await host.visit(passes.gm).is('live');
  const { wizard, cleric } = (gm.table.world as WorldView).edited.spells!;
  const save = { score: 'dexterity', halves: true };
  expect(cleric).toEqual([
    expect.objectContaining({
      name: 'Zap',
      level: 1,
      does: [{ kind: 'damage', amount: '1d6', scale: 'half-md', save }],
    }),
    ...OUR_TABLES.spells.cleric,
  ]);
  const does = [{ kind: 'modifier', on: 'defence', amount: 5, rounds: 30 }];
  expect(wizard).toEqual(
    OUR_TABLES.spells.wizard.map((spell) => (spell.id === 'shield' ? { ...spell, does } : spell)),
  );
  expect(gm.lines).toContain('Ysolde casts Shield. Ysolde has +5 AC');
});
