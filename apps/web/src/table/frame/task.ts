import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Choices } from '../planning/choices.ts';

export type Task = 'answer' | 'plan' | 'pick-hero' | 'wait' | null;

/** The most pressing thing for this seat to do. */
export function taskOf(top: Tabletop, { hero }: Choices): Task {
  if (top.prompt) return 'answer';
  if (hero.open) return 'plan';
  if (!top.seat || top.gm) return null;
  if (top.mine.length === 0) return top.own.length + top.groups.length > 0 ? 'wait' : 'pick-hero';
  const hasDeeds = top.mine.some(({ id }) => top.seat?.controls[id]?.deeds.length);
  // A list has no plans to sum up, and its track holds what a player does on their turn.
  return (top.fight && !top.fight.list) || hasDeeds ? 'wait' : null;
}
