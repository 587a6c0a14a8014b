import type { AbilityTerms } from '@dodeca/adventuring/public';
import { ABILITY_NAMES, SAVE_TARGET } from '../creatures/abilities.ts';
import { RULING_CHOICES } from '../effects/conditions.ts';

export const ABILITY_TERMS: AbilityTerms = {
  scores: ABILITY_NAMES,
  usualTn: SAVE_TARGET,
  modifiers: RULING_CHOICES.targets,
  classes: {},
  hitDice: true,
};
