// What the GM's two forms for a roll have in common.
import { type Check, checkPool, type Pool } from '@dodeca/crazy-dungeon/public';
import type { CreatureView, Modifier } from '@dodeca/protocol';
import type { Tabletop } from '../../session/tabletop.svelte.ts';
import { sheetOf } from '../dungeon.ts';
import { illusionOf } from '../illusions/illusion-of.ts';

interface Group {
  name: string;
  members: CreatureView[];
}

export const standing = ({ heroes, followers, foes }: Tabletop): CreatureView[] =>
  [...heroes, ...followers.filter((each) => !illusionOf(each)), ...foes].filter(
    ({ footing }) => footing === 'standing',
  );

export const sidesOf = (creatures: CreatureView[]): Group[] => [
  {
    name: 'Whole party',
    members: creatures.filter(({ side, follows }) => side === 'party' && !follows),
  },
  { name: 'All monsters', members: creatures.filter(({ side }) => side === 'foes') },
];

export const asSent = ({ name, amount }: Modifier): Modifier | undefined =>
  amount === 0 ? undefined : { name: name.trim() || 'Circumstances', amount };

export function poolOf(creature: CreatureView, check: Check, extra?: Modifier): Pool | null {
  const sheet = sheetOf(creature);
  return sheet && checkPool(sheet.aptitudes, check, extra);
}
