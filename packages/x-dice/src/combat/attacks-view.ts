import type { Sheet } from '../creatures/sheet.ts';
import type { World } from '../world.ts';

/** Such as "Sword", "1d20+4" and "2d6+1". */
export interface AttackView {
  id: string;
  name: string;
  art: string;
  toHit: string;
  damage: string;
}

export const attackViews = (_sheet: Sheet, _world: World): AttackView[] => [];
