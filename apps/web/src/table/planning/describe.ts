import { type CreatureView, isNeutral, type PlanView } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { sideNote } from '../../ui/art.ts';
import { listOf } from '../../ui/words.ts';

/** Such as "Axe at Skeleton 2". */
export function describePlan(top: Tabletop, { name, targets, words, aim }: PlanView): string {
  if (words) return words;
  const names = top.creatures(targets).map((target) => target.name);
  if (names.length === 0) return name;
  return `${name} at ${listOf(names)}${aim === 'nearest' ? ' (nearest)' : ''}`;
}

/** A neutral's comes with what an attack would do. */
export const sideOfTarget = (target: CreatureView, isAttacked: boolean): string =>
  isAttacked && isNeutral(target) ? 'neutral, will fight back' : sideNote(target);
