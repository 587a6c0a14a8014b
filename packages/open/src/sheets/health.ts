import type { Bar, Footing, Health } from '@dodeca/protocol';
import type { PoolField, Sight } from '../layouts/layout.ts';
import { type Pool, poolIn, type Sheet } from './sheet.ts';

const LIFE_WORDS = ['Down', 'Badly hurt', 'Hurt', 'Unhurt'];
const POOL_WORDS = ['Empty', 'Low', 'High', 'Full'];

const UNTOLD: Health = { word: '', share: 1, points: null };

export const lifeOf = ({ gauges: { pools, life } }: Sheet): PoolField | undefined =>
  pools.find(({ id }) => id === life);

export function footing(sheet: Sheet): Footing {
  const life = lifeOf(sheet);
  const pool = life && poolIn(sheet.values, life);
  if (!pool || pool.now > 0 || pool.most === 0) return 'standing';
  return sheet.role === 'heroes' ? 'unconscious' : 'dead';
}

/** Whoever runs a hireling needs its numbers, so there the GM's choice for monsters gives way. */
export const sightOf = (
  { role }: Sheet,
  { players }: PoolField,
  readable: boolean,
  gm: boolean,
): Sight => (gm || (readable && role === 'monsters') ? 'number' : players);

export function gauged({ now, most }: Pool, isLife: boolean, sight: Sight): Health {
  if (sight === 'nothing') return UNTOLD;
  const third = now >= most ? 3 : now <= 0 ? 0 : now * 2 > most ? 2 : 1;
  const word = (isLife ? LIFE_WORDS : POOL_WORDS)[third] ?? '';
  if (sight === 'word') return { word, share: third / 3, points: null };
  return { word, share: most > 0 ? Math.min(1, now / most) : 1, points: { now, most } };
}

export function health(sheet: Sheet, readable: boolean, gm = false): Health {
  const life = lifeOf(sheet);
  const seen = (pool: PoolField): Health =>
    gauged(poolIn(sheet.values, pool), pool === life, sightOf(sheet, pool, readable, gm));
  const bars = sheet.gauges.pools
    .filter((pool) => pool.bar && sightOf(sheet, pool, readable, gm) !== 'nothing')
    .map((pool): Bar => ({ id: pool.id, name: pool.name, ...seen(pool) }));
  return { ...(life ? seen(life) : UNTOLD), bars };
}

/** Players who read a sheet can look up the history of these, so none is a secret of theirs. */
export const counts = (sheet: Sheet): Record<string, number> =>
  Object.fromEntries(
    sheet.gauges.pools
      .filter((pool) => sightOf(sheet, pool, true, false) === 'number')
      .map((pool) => [pool.id, poolIn(sheet.values, pool).now]),
  );
