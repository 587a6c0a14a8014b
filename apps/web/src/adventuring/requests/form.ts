// What the GM's two forms for a roll have in common.
import type { CreatureView, Modifier } from '@dodeca/protocol';
import type { Tabletop } from '../../session/tabletop.svelte.ts';

interface Group {
  name: string;
  members: CreatureView[];
}

export const standing = ({ heroes, followers, foes }: Tabletop): CreatureView[] =>
  [...heroes, ...followers, ...foes].filter(({ footing }) => footing === 'standing');

export const sidesOf = (creatures: CreatureView[]): Group[] => [
  {
    name: 'Whole party',
    members: creatures.filter(({ side, follows }) => side === 'party' && !follows),
  },
  { name: 'All monsters', members: creatures.filter(({ side }) => side === 'foes') },
];

export const asSent = ({ name, amount }: Modifier): Modifier | undefined =>
  amount === 0 ? undefined : { name: name.trim() || 'Circumstances', amount };
