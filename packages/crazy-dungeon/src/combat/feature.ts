import {
  armorHabits,
  armorQuestions,
  resumeArmorOffer,
  resumeDamage,
} from '../damage/armor-spell.ts';
import type { Feature, Offer } from '../play.ts';
import { attackWith, improvise } from './act.ts';
import { type CombatEvent, combatEvents } from './events.ts';
import type { CombatFrame } from './frames.ts';
import { optionOf, OTHER_OPTION, pooledAttacks } from './options.ts';
import { resumeSecondShot, secondShotQuestions } from './second-shot.ts';
import { resumeStrike, resumeStrikes } from './strike-at.ts';
import { resumeWarlock, warlockHabits, warlockQuestions } from './warlock.ts';

export const combat: Feature<never, CombatEvent, CombatFrame> = {
  events: combatEvents,
  procedures: {
    strike: { resume: resumeStrike },
    strikes: { resume: resumeStrikes },
    'second-shot': { questions: secondShotQuestions, resume: resumeSecondShot },
    'warlock-offer': { questions: warlockQuestions, resume: resumeWarlock },
    damage: { resume: resumeDamage },
    'armor-offer': { questions: armorQuestions, resume: resumeArmorOffer },
  },
  options: ({ sheet }, { options }) => [
    ...pooledAttacks(sheet, options).map((pooled): Offer => ({
      option: optionOf(sheet, pooled),
      act: (play, turn) => attackWith(play, turn, pooled.attack),
    })),
    { option: OTHER_OPTION, act: improvise },
  ],
  habits: (creature) => [...armorHabits(creature), ...warlockHabits(creature)],
};
