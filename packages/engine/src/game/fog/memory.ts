// A group's map stays as it last saw it, until it looks again.
import { FIXTURE_KINDS, type Layout, type Point } from '@dodeca/maps';
import { changedKeys, sameJson } from '@dodeca/protocol';
import type { Game, Remembrance } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { sceneEvents } from '../scenes/events.ts';
import { sceneOf } from '../scenes/scene.ts';
import { record } from './record.ts';
import { keyOf, partNow, partsOf, placesOf, wouldShow } from './remembered.ts';
import { fogOf, isExplored, partySight } from './vision.ts';

const KINDS = [...FIXTURE_KINDS.filter((kind) => kind !== 'notes'), 'ground' as const];

const changesIn = (scene: string, before: Layout, after: Layout): Remembrance[] =>
  KINDS.flatMap((kind) => {
    const parts = partsOf(before, kind);
    return changedKeys(parts, partsOf(after, kind))
      .sort()
      .map((id) => ({ scene, kind, id, was: parts[id] ?? null }));
  });

const swingsDoor = (before: Layout, after: Layout): boolean =>
  changedKeys(before.doors, after.doors).some(
    (id) => before.doors[id]?.open === !after.doors[id]?.open && id in after.doors,
  );

/** Whether the group sees that part of the map as it now is. */
function isInSight({ rules, game }: Transaction, remembrance: Remembrance): boolean {
  if (remembrance.scene !== game.scene) return false;
  const scene = sceneOf(game);
  const sees = (at: Point): boolean =>
    fogOf(scene).fog === 'sight' ? partySight(rules, game).covers(at) : isExplored(scene, at);
  return placesOf(scene.layout, remembrance).some(sees);
}

/**
 * For the group in hand. The `actor` is the one whose play it was: what its players draw and what
 * the GM builds while looking at it reaches it at once, and only a door can swing behind its back.
 */
export function remember(tx: Transaction, since: Game, isActor: boolean): void {
  const { scenes, remembered } = tx.game;
  const changes: Record<string, Remembrance | null> = {};
  const refitted = new Set<string>();

  const edited = tx.reversing ? [] : changedKeys(since.scenes, tx.state.game.scenes, tx.changes);
  for (const id of edited) {
    const [before, scene] = [since.scenes[id]?.layout, scenes[id]];
    if (!before || !scene || before === scene.layout) continue;
    if (!sameJson(before.picture, scene.layout.picture)) refitted.add(id);
    const knowsAll = scene.fog === 'none' || (isActor && !swingsDoor(before, scene.layout));
    if (knowsAll && Object.keys(remembered).length === 0) continue;
    for (const change of refitted.has(id) ? [] : changesIn(id, before, scene.layout)) {
      const key = keyOf(change);
      if (key in remembered) {
        if (knowsAll) changes[key] = null;
      } else if (!knowsAll && wouldShow(scene, change) && !isInSight(tx, change))
        changes[key] = change;
    }
  }

  for (const [key, each] of Object.entries(remembered)) {
    const layout = scenes[each.scene]?.layout;
    const isPast = !layout || refitted.has(each.scene) || sameJson(partNow(layout, each), each.was);
    if (isPast || isInSight(tx, each)) changes[key] = null;
  }
  if (Object.keys(changes).length > 0) record(tx, sceneEvents, { type: 'remembered', changes });
}
