import { type AbilityTerms, titled } from '@dodeca/adventuring/public';
import { PHASE_OF_CLASS } from '../combat/phases.ts';
import { SCORE_NAMES } from '../creatures/scores.ts';
import { RULING_CHOICES } from '../overrides/choices.ts';

export const ABILITY_TERMS: AbilityTerms = {
  scores: SCORE_NAMES,
  usualTn: null,
  modifiers: RULING_CHOICES.targets,
  classes: Object.fromEntries(
    Object.keys(PHASE_OF_CLASS).map((id) => [id, id.split('/').map(titled).join('/')]),
  ),
};
