import { ownPicture } from '@dodeca/adventuring/public';
import type { Monster } from '../world.ts';

const UNKNOWN = { art: 'beast-eye' };

/** For a foe that is made up on the spot. Every table has it. */
export const NAMELESS: { id: string; monster: Monster } = {
  id: 'monster',
  monster: { name: 'Monster', flavour: 'An empty sheet, to rename and fill in', values: {} },
};

export const pictureOf = (monster: Pick<Monster, 'name' | 'picture'>): string =>
  ownPicture(monster) ?? UNKNOWN.art;
