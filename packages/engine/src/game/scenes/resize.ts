import {
  carved,
  clampInside,
  isInside,
  nearestClearCell,
  type Point,
  rectangle,
  relaid,
  restingPlace,
  type Size,
} from '@dodeca/maps';
import type { Transaction } from '../../kernel/transaction.ts';
import { carryExits } from '../exits/linking.ts';
import { carryTriggers } from '../triggers/carrying.ts';
import { sceneEvents } from './events.ts';
import { sceneOf } from './scene.ts';

/** Floor beyond the new edge goes, and tokens and exits beyond it come inside. */
export function resizeScene(tx: Transaction, scene: string, { width, height }: Size): void {
  const { layout, tokens } = sceneOf(tx.game, scene);
  const beyond = [
    rectangle([width, 0], [layout.width, layout.height]),
    rectangle([0, height], [layout.width, layout.height]),
  ].filter((_, axis) => (axis === 0 ? width < layout.width : height < layout.height));
  const within = (at: Point): Point => clampInside({ width, height }, at);
  const starts = { party: within(layout.starts.party), foes: within(layout.starts.foes) };

  tx.emit(sceneEvents, {
    type: 'map-edited',
    scene,
    edit: {
      ground: layout.outdoors
        ? relaid({ ...layout, width, height })
        : carved(layout, 'rock', beyond),
    },
  });
  tx.emit(sceneEvents, { type: 'layout-set', scene, to: { width, height, starts } });
  const resized = sceneOf(tx.game, scene).layout;
  carryExits(tx, scene, (at) =>
    isInside(resized, at) ? at : (nearestClearCell(resized, at) ?? restingPlace(resized, at)),
  );
  carryTriggers(tx, scene);
  for (const [creature, at] of Object.entries(tokens)) {
    if (isInside(resized, at)) continue;
    tx.emit(sceneEvents, {
      type: 'moved',
      creature,
      to: restingPlace(resized, at, tx.anyCreature(creature).size),
    });
  }
}
