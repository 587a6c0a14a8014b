import type { AbilityTerms, Working } from '@dodeca/adventuring/public';
import type { Kind } from './examples.ts';
import type { Faults } from './faults.ts';

/** `EffectList` hands these on to its `EffectRows`. */
export interface EffectListProps {
  terms: AbilityTerms;
  does: Working[];
  /** Those that can be added. Left out, all. */
  kinds?: Kind[] | undefined;
  /** From a form that checks more than the list can. */
  faults?: Faults;
  /** Over the examples, which then show for as long as the list is empty. */
  invitation?: string;
  standing?: boolean;
  /** No creature is behind them, so none can be healed by their damage. */
  userless?: boolean;
}
