import type { Dungeon, Random } from '@dodeca/maps';
import type { Transaction } from '../../kernel/transaction.ts';
import { FOE, place } from '../creatures/placing.ts';

/** The deepest room draws on this share of a bestiary, which lists the weakest first. */
const DEEPEST = 0.5;

/** Two rooms in three get monsters: a pack of the weak near the way in, and fewer and stronger beyond. */
export function stock(
  tx: Transaction,
  scene: string,
  lairs: Dungeon['lairs'],
  random: Random,
): void {
  const bestiary = tx.rules.denizens?.(tx.game.world) ?? tx.rules.bestiary(tx.rules.newWorld);
  const met = new Set<string>();
  for (const { at, depth } of lairs) {
    const drawn = Math.floor(depth * DEEPEST * bestiary.length) + random(0, 4);
    const blueprint = bestiary.slice(0, drawn + 1).findLast(({ id }) => !met.has(id));
    if (!blueprint || (depth < 1 && random(1, 3) === 1)) continue;
    const pack = random(1, Math.round(4 - 2 * depth));
    if (blueprint.unique) met.add(blueprint.id);
    place(tx, blueprint, blueprint.unique ? 1 : pack, FOE, { scene, at, quietly: true });
  }
}
