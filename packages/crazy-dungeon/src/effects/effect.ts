import type { Lasting, Resisting } from '@dodeca/adventuring/public';
import type { CreatureId } from '@dodeca/protocol';
import type { Score } from '../creatures/scores.ts';

/** What a creature makes of an illusion. A witness saw it cast. */
export type Belief = 'witness' | 'sees-through' | 'unsure' | 'fooled';

export type Effect = Lasting &
  (
    | { kind: 'boost'; score: Score }
    | {
        kind: 'modifier';
        name: string;
        amount: number;
        on: 'rolls' | 'attack' | 'defence' | 'damage';
      }
    | { kind: 'knocked-back'; missileClose: boolean }
    /** Open to a sneak attack by this creature, or with null by any Thief. */
    | { kind: 'unaware'; of: CreatureId | null }
    | { kind: 'poisoned' }
    | { kind: 'condition'; name: string }
    | Resisting
    | { kind: 'summoned'; by: CreatureId }
    /** `staffless` when the GM allowed it without the staff, whose loss then cannot end it. */
    | { kind: 'controlled'; staffless: boolean }
    /** Who believes it is the GM's secret. */
    | { kind: 'illusion'; words: string; beliefs: Record<CreatureId, Belief> }
  );

/** By an id of the effect's own: the same id again replaces it. */
export type Effects = Record<string, Effect>;
