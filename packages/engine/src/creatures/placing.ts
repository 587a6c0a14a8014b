import { freeCellsNear } from '@dodeca/maps';
import { LIMITS } from '@dodeca/protocol';
import { refuse } from '../refusal.ts';
import type { Blueprint } from '../rule-set.ts';
import { sceneOf } from '../scenes/scene.ts';
import type { Creature } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { letteredNames, numberedNames } from './names.ts';

type Manner = Pick<Creature, 'side' | 'color' | 'owner' | 'hidden'>;

/** Puts separate copies on the map, and into the fight if there is one. */
export function place(
  tx: Transaction,
  blueprint: Blueprint<unknown>,
  count: number,
  manner: Manner,
): void {
  const { game } = tx;
  const { layout, tokens } = sceneOf(game);
  if (Object.keys(tokens).length + count > LIMITS.creaturesInScene) {
    refuse(`A scene has room for ${LIMITS.creaturesInScene} creatures. Remove some first.`);
  }
  // Stepping around a hidden token would show where it stands.
  const taken = Object.entries(tokens).flatMap(([id, at]) =>
    manner.hidden || !game.creatures[id]?.hidden ? [at] : [],
  );
  const start = layout.starts[manner.side];
  const cells = freeCellsNear(layout, start, taken, count);
  const names = (manner.hidden ? letteredNames : numberedNames)(game, blueprint.name, count);
  const arrivals = names.map((name, index) => ({
    at: cells[index] ?? start,
    creature: {
      id: tx.chance.id(),
      kind: blueprint.id,
      name,
      art: blueprint.art,
      ...manner,
      lentTo: null,
      unmetAs: manner.hidden ? blueprint.name : null,
      sheet: blueprint.sheet,
    },
  }));
  tx.emit({ type: 'placed', arrivals });
  if (game.fight) {
    const creatures = arrivals.map(({ creature }) => creature.id);
    tx.emit({ type: 'fight-joined', creatures, quietly: true });
  }
}
