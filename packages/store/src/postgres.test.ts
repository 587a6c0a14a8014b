import { inspect } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openStore } from './open.ts';
import { storeContract } from './testing/contract.ts';
import { commandIds, commit, open } from './testing/fixtures.ts';
import {
  freePort,
  NO_POSTGRES,
  type Postgres,
  skipPostgres,
  startPostgres,
} from './testing/postgres.ts';

if (skipPostgres) process.stderr.write(`\nSkipped: ${NO_POSTGRES}\n`);

async function expectRefusal(databaseUrl: string, cause: RegExp) {
  const error = await openStore({ databaseUrl }).catch((error: unknown) => error);
  expect(error).toHaveProperty('message', expect.stringMatching(cause));
  expect(inspect(error)).not.toContain('swordfish');
}

test('an unreachable database is named, and its password is not', async () => {
  await expectRefusal(`postgres://gm:swordfish@127.0.0.1:${await freePort()}/x`, /ECONNREFUSED/);
});

test('a malformed address is refused without repeating it', async () => {
  await expectRefusal('gm:swordfish@127.0.0.1/x', /must look like postgres:/);
  await expectRefusal('postgres://gm:swordfish@127.0.0.1:port/x', /Invalid URL/);
});

describe.skipIf(skipPostgres)('on a real PostgreSQL', () => {
  let postgres: Postgres | undefined;
  const fresh = async () => ({ databaseUrl: await postgres!.createDatabase() });

  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.remove());

  storeContract(fresh);

  test('a wrong password is named as the cause', async () => {
    const url = new URL((await fresh()).databaseUrl);
    url.password = 'swordfish';
    await expectRefusal(url.href, /password authentication failed/);
  });

  test('nodes may start together on an empty database', async () => {
    const location = await fresh();
    const [first, , last] = await Promise.all([open(location), open(location), open(location)]);
    await first.store.append('t', 0, [commit('a')]);
    expect(await commandIds(last.store, 't')).toEqual(['a']);
  });

  test('appends fail while the database is down, and work once it is back', async () => {
    const { store } = await open(await fresh());
    postgres!.stop();
    await expect(store.append('t', 0, [commit('a')])).rejects.toThrow(/terminat|ECONN/);
    postgres!.start();
    expect(await store.append('t', 0, [commit('a')])).toBe('stored');
  });
});
