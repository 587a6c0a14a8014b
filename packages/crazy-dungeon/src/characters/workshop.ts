import type { Workshop } from '@dodeca/adventuring/public';
import type { Options } from '../settings/options.ts';
import { budgetsOf, type BudgetId } from './budgets.ts';
import type { Build } from './build.ts';
import { barTo, choose, type Choice } from './choices.ts';
import { drawbacksOf } from './drawbacks.ts';
import { RACE_LOOKS } from './looks.ts';
import { paperOf } from './paper.ts';
import { draftSchema } from './schemas.ts';
import { shelvesOf } from './shelves.ts';
import { stepsOf, type StepId } from './steps.ts';
import { trim } from './trim.ts';

const USUAL: BudgetId[] = ['points', 'gold', 'load'];
const SHOWN: Partial<Record<StepId, BudgetId[]>> = {
  scores: ['points', 'ranks', 'load'],
  skills: ['ranks', 'gold', 'load'],
  spells: ['spells', 'gold', 'load'],
};

/** `topics` are offered for Knowledge besides those that have ranks. */
export const workshopFor = (options: Options, topics: string[] = []): Workshop<Build, Choice> => ({
  draftSchema,
  stepsOf: (build) => stepsOf(build, options),
  shelvesOf: (step: StepId, build) => shelvesOf(step, build, options, topics),
  budgetsOf(step: StepId, build) {
    const budgets = budgetsOf(build, options);
    return (SHOWN[step] ?? USUAL).map((id) => ({ id, ...budgets[id] }));
  },
  paperOf: (build) => paperOf(build, options),
  drawbacksOf: (build) => drawbacksOf(build, options),
  barTo: (build, choice) => barTo(build, choice, options),
  choose: (build, choice) => choose(build, choice, options),
  trim: (build) => trim(build, options),
  namesFor: ({ race }) => RACE_LOOKS[race].names,
});
