import type { Portrait, RollRow } from '@dodeca/protocol';
import { diceSources } from './pool-sources.ts';
import { POOL_DIE, type RolledPool } from './pool.ts';

export function rollRow(who: Portrait, pool: RolledPool, won: boolean): RollRow {
  const { faces, modifiers, total } = pool;
  const best = faces.indexOf(pool.kept ?? Math.max(...faces));
  return {
    who,
    basis: diceSources(pool).join(', '),
    dice: faces.map((face, index) => ({ sides: POOL_DIE, face, kept: index === best })),
    modifiers,
    total,
    won,
  };
}
