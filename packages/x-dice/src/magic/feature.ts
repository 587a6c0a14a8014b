import { phaseOf } from '../combat/initiative.ts';
import type { Feature } from '../feature.ts';
import { raising, spellOffers } from './casting.ts';
import type { RaisingFrame } from './frames.ts';
import { turningOffers } from './turning.ts';

export const magic: Feature<never, RaisingFrame> = {
  handlers: {},
  procedures: { raising },
  options: (creature, world) => [
    ...spellOffers(creature, world, phaseOf(creature)),
    ...turningOffers(creature, world),
  ],
  deeds: (creature, world, moment) =>
    moment === 'between-fights' ? spellOffers(creature, world, null) : [],
};
