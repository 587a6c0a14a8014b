import type { CreatureId, FightView } from '@dodeca/protocol';

/** Whose turn it is: one creature, or in a list all who share its row. */
export function actingIn(fight: FightView | null): CreatureId[] {
  const id = fight?.acting?.creature;
  if (!id) return [];
  return fight.list?.find(({ creatures }) => creatures.includes(id))?.creatures ?? [id];
}

/** Whether a list has had its first turn. Until then, the table waits for initiative. */
export const hasBegun = ({ acting, round, combatants }: FightView): boolean =>
  acting !== null || round > 1 || Object.values(combatants).some(({ acted }) => acted);
