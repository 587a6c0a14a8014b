import { type Dialect, PostgresDialect } from 'kysely';

const CONNECT_TIMEOUT_MS = 10_000;

export async function postgresDialect(url: string): Promise<Dialect> {
  if (!/^postgres(?:ql)?:\/\//.test(url)) {
    throw new Error('its address must look like postgres://USER:PASSWORD@HOST/NAME.');
  }
  const { Pool } = await import('pg');
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  });
  // An unheard error event would end the process. The query that a lost connection
  // affects fails by itself, and the pool opens another.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}
