import type { GrowthView } from '@dodeca/crazy-dungeon/public';
import type { CreatureView } from '@dodeca/protocol';
import { sheetOf } from '../dungeon.ts';

export interface Learner {
  creature: CreatureView;
  growth: GrowthView;
}

/** Those who have a spell to learn. */
export const learnersAmong = (creatures: CreatureView[]): Learner[] =>
  creatures.flatMap((creature) => {
    const sheet = sheetOf(creature);
    if (sheet?.kind !== 'hero' || creature.footing === 'dead') return [];
    return sheet.growth.spellsToLearn > 0 ? { creature, growth: sheet.growth } : [];
  });
