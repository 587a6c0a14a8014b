import { join } from 'node:path';
import { expect, test } from 'vitest';
import { printed } from '../testing/command-line.ts';
import { bodyOf, gathering } from '../testing/host.ts';
import { exportCommand } from './export.ts';
import { importCommand } from './import.ts';

test('a table goes out by its name and comes back as a new one while the server runs', async () => {
  const { host, gm } = await gathering();
  const [file, data] = [join(host.dataDir, 'friday.dodeca'), ['--data', host.dataDir]];
  expect(await printed(exportCommand(), ...data)).toMatch(
    new RegExp(`^${gm.pass.table} .* Friday$`),
  );
  await printed(exportCommand(), 'friday', file, ...data);
  await expect(printed(exportCommand(), gm.pass.table, file, ...data)).rejects.toThrow(
    'it is there already',
  );

  const { table, links } = JSON.parse(await printed(importCommand(), file, '--json', ...data));
  const heir = await host
    .visit(bodyOf(await host.api.claimSeat(table, new URL(links.gm).hash.slice(1))))
    .is('live');
  expect(heir.table).toEqual(gm.table);
  await expect(printed(exportCommand(), 'Friday', ...data)).rejects.toThrow(
    'several tables are called',
  );
  await expect(printed(exportCommand(), '--data', join(host.dataDir, 'typo'))).rejects.toThrow(
    'there are no games in',
  );
  await expect(printed(importCommand(), `${file}x`, ...data)).rejects.toThrow(
    'there is no such file',
  );
});
