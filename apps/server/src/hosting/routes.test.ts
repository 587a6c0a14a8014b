import { expect, test } from 'vitest';
import { tablesCommand } from '../cli/tables.ts';
import { printed } from '../testing/command-line.ts';
import { bodyOf, gathering, Host } from '../testing/host.ts';

test('the host lists every table and seats its GM, which nobody else can', async () => {
  const { host, gm, ana } = await gathering();
  const { hostKey } = host.server;
  const id = gm.pass.table;
  const other = await host.openTable('x-dice');
  const listed = async () =>
    bodyOf(await host.api.tables(hostKey)).tables.map(({ id, name, rules }) => [id, name, rules]);
  expect(await listed()).toContainEqual([id, 'Friday', 'crazy-dungeon']);
  await other.must({ type: 'rename-table', name: 'Sunday' });
  expect(await listed()).toContainEqual([other.pass.table, 'Sunday', 'x-dice']);

  for (const key of [gm.pass.key, ana.pass.key, '']) {
    expect(await host.api.tables(key)).toMatchObject({ status: 403 });
    expect(await host.api.recovery({ table: id, key })).toMatchObject({ status: 403 });
  }
  const { code } = bodyOf(await host.api.recovery({ table: id, key: hostKey }));
  const back = await host.visit(bodyOf(await host.api.claimSeat(id, code))).is('live');
  expect(back.desk.links.recovery).toBe(code);

  const { tables } = JSON.parse(await printed(tablesCommand(), '--json', '--data', host.dataDir));
  expect(tables).toContainEqual(
    expect.objectContaining({ id, gmLink: `http://localhost:4120/seat/${id}#${code}` }),
  );
});

test('the host exports and deletes any table, and lists and deletes a damaged one', async () => {
  const host = await new Host().start();
  const gm = await host.openTable();
  const as = (table: string) => ({ table, key: host.server.hostKey });
  const junk = {
    sender: 'server',
    commandId: 'a',
    at: 1,
    format: 99,
    rulesFormat: 1,
    events: [],
    feed: [],
  };
  await host.store.append('damaged', 0, [junk]);
  const listed = async () => bodyOf(await host.api.tables(host.server.hostKey)).tables;
  expect(await listed()).toContainEqual(expect.objectContaining({ id: 'damaged', rules: null }));

  const file = bodyOf(await host.api.download(as(gm.pass.table), 'file'));
  for (const table of [gm.pass.table, 'damaged']) bodyOf(await host.api.deleteTable(as(table)));
  await gm.is('ended');
  expect(await listed()).toEqual([]);
  expect(await host.api.deleteTable(as('damaged'))).toMatchObject({ status: 404 });
  expect(bodyOf(await host.api.importTable(host.server.hostKey, file)).name).toBe('Friday');
});

test('the terminal deletes a table under a running server, which tells its people', async () => {
  const { host, gm, ana } = await gathering();
  const remove = (id: string) => printed(tablesCommand(), '--delete', id, '--data', host.dataDir);
  await expect(remove('Friday')).rejects.toThrow('no table has the id');
  expect(await remove(gm.pass.table)).toBe('Friday is deleted.');
  expect((await gm.send({ type: 'say', text: 'Anyone?' })).ok).toBe(false);
  expect([await ana.farewell(), await host.store.tableIds()]).toEqual(['deleted', []]);
});
