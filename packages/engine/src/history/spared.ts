import type { CreatureId, GroupId, Patch } from '@dodeca/protocol';
import { PARTY } from '../kernel/groups.ts';
import { isCursor } from '../kernel/steps/cursor.ts';
import { withInverse } from '../kernel/steps/history.ts';
import { groupOfPatch, placeOf } from '../kernel/steps/paths.ts';
import type { UndoStep } from '../kernel/steps/step.ts';
import { isExploring, isSighting } from './fog.ts';

/** What an undo leaves as it is, since later steps have had their say in it. */
export interface Spared {
  /** Where the round stands. */
  round?: true;
  /** Chunks of explored ground, by scene. */
  explored?: Record<string, string[]>;
  /** Whether these are in the party's sight. */
  sight?: CreatureId[];
  /** The same for groups that have split off. */
  apart?: Record<GroupId, Spared>;
}

export function isSpared(patch: Patch, spared: Spared): boolean {
  const group = groupOfPatch(patch);
  const { round, explored, sight } = group === PARTY ? spared : (spared.apart?.[group] ?? {});
  const [, id = '', , chunk = ''] = placeOf(patch);
  if (isExploring(patch)) return explored?.[id]?.includes(chunk) ?? false;
  return isSighting(patch) ? (sight?.includes(id) ?? false) : isCursor(patch) && round === true;
}

/** These patches in the game's words. Nothing for none. */
export function sparedOf(patches: Patch[]): Spared | undefined {
  const all: Spared = {};
  for (const patch of patches) {
    if (isSpared(patch, all)) continue;
    const [group, [, id = '', , chunk = '']] = [groupOfPatch(patch), placeOf(patch)];
    const spared = group === PARTY ? all : ((all.apart ??= {})[group] ??= {});
    if (isExploring(patch)) ((spared.explored ??= {})[id] ??= []).push(chunk);
    else if (isSighting(patch)) (spared.sight ??= []).push(id);
    else if (isCursor(patch)) spared.round = true;
  }
  return patches.length > 0 ? all : undefined;
}

export const sparing = (steps: UndoStep[], spared: Spared | undefined): UndoStep[] =>
  spared
    ? steps.map((step) =>
        withInverse(
          step,
          step.inverse.filter((patch) => !isSpared(patch, spared)),
        ),
      )
    : steps;
