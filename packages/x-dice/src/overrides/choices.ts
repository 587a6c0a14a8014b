import { OTHER_CONDITION, type RulingChoices } from '@dodeca/adventuring/public';
import { CONDITIONS } from '../effects/conditions.ts';

export const RULING_CHOICES: RulingChoices = {
  targets: { rolls: 'all rolls', attack: 'attack', defence: 'AC', damage: 'damage', save: 'saves' },
  conditions: { ...CONDITIONS, other: OTHER_CONDITION },
};
