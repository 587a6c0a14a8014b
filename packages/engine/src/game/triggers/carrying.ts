import { boxAround, boxOf, overlap, type Point } from '@dodeca/maps';
import type { Transaction } from '../../kernel/transaction.ts';
import { sceneOf } from '../scenes/scene.ts';
import { triggerEvents } from './events.ts';

/** For a scene that has been resized or refitted. A trigger that is now wholly off the map goes. */
export function carryTriggers(
  tx: Transaction,
  scene: string,
  carry = (outline: Point[]): Point[] => outline,
): void {
  const { triggers = {}, layout } = sceneOf(tx.game, scene);
  for (const [id, was] of Object.entries(triggers)) {
    const outline = carry(was.outline);
    const trigger = overlap(boxAround(outline), boxOf(layout)) ? { ...was, outline } : null;
    if (trigger?.outline !== was.outline)
      tx.emit(triggerEvents, { type: 'trigger-set', scene, id, trigger });
  }
}
