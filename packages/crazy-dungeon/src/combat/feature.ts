import { landDamage } from '../damage/land.ts';
import type { Feature } from '../feature.ts';
import { act } from './act.ts';
import type { CombatFrame } from './frames.ts';
import { optionsOf } from './options.ts';

export const combat: Feature<never, CombatFrame> = {
  handlers: {},
  procedures: { damage: { resume: landDamage } },
  options: ({ sheet }, { options }) => optionsOf(sheet, options).map((option) => ({ option, act })),
};
