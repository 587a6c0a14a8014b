import type { Patch } from '@dodeca/protocol';

// Nearly every move changes what is explored and who is in sight. That follows from the rest of the
// game and is put right after an undo, so it alone is no reason to refuse one.

const isExploring = ([path]: Patch): boolean => path[0] === 'scenes' && path[2] === 'explored';
const isSighting = ([path]: Patch): boolean => path[0] === 'creatures' && path[2] === 'hidden';

/** Says which of one step's patches only followed from the others. Fog that was lifted by hand did not. */
export function byProductsIn(patches: Patch[]): (patch: Patch) => boolean {
  const byHand = patches.every((patch) => isExploring(patch) || patch[0][0] === 'creatures');
  return (patch) => isSighting(patch) || (!byHand && isExploring(patch));
}
