import { ownPicture } from '@dodeca/adventuring/public';
import type { MonsterType } from '../creatures/sheet.ts';
import type { OwnMonster } from './own-monsters.ts';

const PICTURE_OF_TYPE: Record<MonsterType | 'none', string> = {
  undead: 'skull-crack',
  aberration: 'eyestalk',
  outsider: 'devil-mask',
  monstrosity: 'monster-grasp',
  plant: 'carnivorous-plant',
  animal: 'wolf-head',
  none: 'hooded-figure',
};

export const pictureOf = (monster: Pick<OwnMonster, 'name' | 'types' | 'picture'>): string =>
  ownPicture(monster) ?? PICTURE_OF_TYPE[monster.types[0] ?? 'none'];
