import type { Pack } from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';

/** As much of a hero as the rules of gear look at. Browsers get it, to show what would happen. */
export type Bearer = Pick<Hero, 'kind' | 'role' | 'race' | 'scores' | keyof Pack>;

export const bearerOf = ({
  kind,
  role,
  race,
  scores,
  gold,
  armor,
  items,
  particulars,
}: Hero): Bearer => ({ kind, role, race, scores, gold, armor, items, particulars });
