// What the GM's two forms for a roll have in common.
import { type CreatureView, isFoe, isHero, type Modifier } from '@dodeca/protocol';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { type Draft, useDraft } from '../../../ui/drafts.svelte.ts';

interface Group {
  name: string;
  members: CreatureView[];
}

export const standing = ({ heroes, followers, strangers }: Tabletop): CreatureView[] =>
  [...heroes, ...followers, ...strangers].filter(({ footing }) => footing === 'standing');

export const sidesOf = ({ table }: Tabletop, creatures: CreatureView[]): Group[] => [
  {
    name: table.group ? 'Whole group' : 'Whole party',
    members: creatures.filter(isHero),
  },
  { name: 'All monsters', members: creatures.filter(isFoe) },
];

export const asSent = ({ name, amount }: Modifier): Modifier | undefined =>
  amount === 0 ? undefined : { name: name.trim() || 'Circumstances', amount };

export const NO_MODIFIER: Modifier = { name: '', amount: 0 };

export interface RollRequest<Check> {
  /** What is rolled, in the game's own terms. */
  check: Check;
  tn: number | null;
  secret: boolean;
  extra: Modifier;
}

/** Who rolls is no part of the draft, since that follows the selection. */
export const useRequest = <Check>(
  check: Check,
  suggested: readonly { tn: number }[],
): Draft<RollRequest<Check>> =>
  useDraft<RollRequest<Check>>('roll-request', () => ({
    check,
    tn: suggested[1]?.tn ?? null,
    secret: false,
    extra: NO_MODIFIER,
  }));
