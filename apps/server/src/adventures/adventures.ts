import type { Adventure } from './adventure.ts';
import { BONE_KING } from './bone-king/bone-king.ts';
import { DROWNED_WELL } from './drowned-well/drowned-well.ts';

/** The lobby leads with the first. */
export const ADVENTURES: readonly Adventure[] = [BONE_KING, DROWNED_WELL];
