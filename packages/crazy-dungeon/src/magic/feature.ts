import { gmOnly } from '@dodeca/engine';
import type { PhaseId } from '@dodeca/protocol';
import { NON_COMBAT } from '../combat/phases.ts';
import type { Feature, Offer } from '../play.ts';
import type { World } from '../world.ts';
import { endBonds } from './bonds.ts';
import { boostOffers } from './boost.ts';
import { asCaster, type Caster } from './casting.ts';
import { contestProcedure } from './contest.ts';
import { controlOffers } from './control.ts';
import { dismissalOffers } from './dismissal.ts';
import { type MagicEvent, magicEvents } from './events.ts';
import type { ContestFrame } from './happenings.ts';
import { healOffers } from './heal.ts';
import {
  illusionOffers,
  mendIllusions,
  observe,
  type ObserveCommand,
  observeSchema,
} from './illusion.ts';
import { summonOffers } from './summon.ts';

/** Each takes a turn in a fight, and is a deed outside one. */
const actions = (caster: Caster, phase: PhaseId | null, { options }: World): Offer[] => [
  ...healOffers(caster, phase),
  ...summonOffers(caster, phase),
  ...illusionOffers(caster, phase),
  ...controlOffers(caster, phase, options),
];

export const magic: Feature<ObserveCommand, MagicEvent, ContestFrame> = {
  schemas: [observeSchema],
  commands: { 'observe-illusion': gmOnly(observe) },
  events: magicEvents,
  procedures: { 'magic-contest': contestProcedure },
  options(creature, world) {
    const caster = asCaster(creature);
    return caster ? actions(caster, NON_COMBAT, world) : [];
  },
  deeds(creature, world, timing, followers) {
    const caster = asCaster(creature);
    if (!caster) return [];
    return [
      ...(timing === 'between-fights' ? actions(caster, null, world) : []),
      ...boostOffers(caster, timing),
      ...dismissalOffers(followers),
    ];
  },
  upkeep(play) {
    endBonds(play);
    mendIllusions(play);
  },
};
