import type { Patch } from '@dodeca/protocol';
import { placeOf } from '../kernel/steps/paths.ts';

// Nearly every move changes what is explored and who is in sight. That follows from the rest of the
// game and is put right after an undo, so it alone is no reason to refuse one.

function leadsTo(patch: Patch, part: string, field: string): boolean {
  const path = placeOf(patch);
  return path[0] === part && path[2] === field;
}

export const isExploring = (patch: Patch): boolean => leadsTo(patch, 'scenes', 'explored');
export const isSighting = (patch: Patch): boolean => leadsTo(patch, 'creatures', 'hidden');

/** Fog, walls and tokens are measured on the picture as it lies, so all of its scene rests on such a patch. */
export const laysPicture = ([path]: Patch): boolean =>
  path[0] === 'scenes' && path[2] === 'layout' && path[3] === 'picture';

/** Says which of one step's patches only followed from the others. Fog that was lifted by hand did not. */
export function byProductsIn(patches: Patch[]): (patch: Patch) => boolean {
  const byHand =
    patches.some(laysPicture) ||
    patches.every((patch) => isExploring(patch) || placeOf(patch)[0] === 'creatures');
  return (patch) => isSighting(patch) || (!byHand && isExploring(patch));
}
