import type { CreatureId, Patch } from '@dodeca/protocol';
import { isCursor } from '../kernel/steps/cursor.ts';
import { withInverse } from '../kernel/steps/history.ts';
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
}

export function isSpared(patch: Patch, { round, explored, sight }: Spared): boolean {
  const [, id = '', , chunk = ''] = patch[0];
  if (isExploring(patch)) return explored?.[id]?.includes(chunk) ?? false;
  return isSighting(patch) ? (sight?.includes(id) ?? false) : isCursor(patch) && round === true;
}

/** These patches in the game's words. Nothing for none. */
export function sparedOf(patches: Patch[]): Spared | undefined {
  const spared: Spared = {};
  for (const patch of patches) {
    const [, id = '', , chunk = ''] = patch[0];
    if (isSpared(patch, spared)) continue;
    if (isExploring(patch)) ((spared.explored ??= {})[id] ??= []).push(chunk);
    else if (isSighting(patch)) (spared.sight ??= []).push(id);
    else if (isCursor(patch)) spared.round = true;
  }
  return patches.length > 0 ? spared : undefined;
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
