import { OTHER_CONDITION, type RulingChoices } from '@dodeca/adventuring/public';

export const RULING_CHOICES: RulingChoices = {
  targets: { rolls: 'all rolls', attack: 'attack', defence: 'defence', damage: 'damage' },
  conditions: {
    poisoned: {
      name: 'Poisoned',
      art: 'poison-bottle',
      text: 'Antitoxin ends it. What the poison does is up to you.',
    },
    unaware: {
      name: 'Unaware',
      art: 'sleepy',
      text: 'A Thief’s attack on it is a sneak attack. Any attack ends it, as do ten minutes unless you set a time.',
    },
    'knocked-back': {
      name: 'Knocked back',
      art: 'punch-blast',
      text: 'It cannot attack in a Melee phase.',
      brief: true,
    },
    other: OTHER_CONDITION,
  },
};
