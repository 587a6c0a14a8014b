import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { FORMAT, type Formats, formatsOf, type RuleSet, upgradesFrom } from '@dodeca/engine';
import { sameJson } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../rule-sets.ts';
import { withTableFile } from '../table-file/read.ts';
import { ruleSetOf } from '../table-file/upgrade.ts';
import { bodyOf, Host } from '../testing/host.ts';
import { upgradedLog } from '../upgrades/upgraded-log.ts';
import { freeze, impressionOf, SAVES } from './testing.ts';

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
  ...versions(rules.id, rulesFormat, formatsOf(rules).rulesFormat),
  ...versions('the engine', format, FORMAT),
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
  expect(await impressionOf(host, gm)).toEqual(impression);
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
