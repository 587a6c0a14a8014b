import type { Lasting, Resisting } from '@dodeca/adventuring/public';
import type { CreatureId } from '@dodeca/protocol';
import { type Condition, type ConditionId, CONDITION_IDS, CONDITIONS } from './conditions.ts';

/** What a modifier bears on. Defence is AC, and "rolls" is every roll but damage. */
export type Purpose = 'rolls' | 'attack' | 'defence' | 'damage' | 'save';

/** Skill Dice, stunts, turning and scrolls, which only a modifier on all rolls bears on. */
export type Occasion = Purpose | 'check';

export type Effect = Lasting &
  /** `by` is whoever keeps it up, as with a pin. */
  (
    | { kind: ConditionId; by?: CreatureId }
    | { kind: 'modifier'; name: string; amount: number; on: Purpose }
    /** A reminder in the GM's or a spell's words, which changes no roll. */
    | { kind: 'condition'; name: string }
    | Resisting
  );

/** A condition of the list has its kind for its id. */
export type Effects = Record<string, Effect>;

export const conditionsOn = ({
  effects,
}: {
  effects: Effects;
}): (Condition & { id: ConditionId })[] =>
  CONDITION_IDS.filter((id) => effects[id]).map((id) => ({ id, ...CONDITIONS[id] }));
