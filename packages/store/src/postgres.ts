import { type Dialect, PostgresDialect } from 'kysely';
import type { Pool } from 'pg';

const CONNECT_TIMEOUT_MS = 10_000;
const QUERY_TIMEOUT_MS = 60_000;

export async function postgresPool(url: string): Promise<Pool> {
  if (!/^postgres(?:ql)?:\/\//.test(url)) {
    throw new Error('its address must look like postgres://USER:PASSWORD@HOST/NAME.');
  }
  const pg = await import('pg');
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // A database that goes silent must fail a command, and not hold it for ever.
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
  });
  // An unheard error event would end the process. The query that a lost connection
  // affects fails by itself, and the pool opens another.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

export const postgresDialect = async (url: string): Promise<Dialect> =>
  new PostgresDialect({ pool: await postgresPool(url) });
