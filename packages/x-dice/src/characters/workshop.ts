import { goldBudget, leftOf, type Budget, type Workshop } from '@dodeca/adventuring/public';
import { CLASS_IDS } from '../creatures/classes.ts';
import { firstSpells, goldLeft, type BuildContext, type Build } from './build.ts';
import { barTo, choose, trim, type BuildChoice } from './choices.ts';
import { drawbacksOf } from './drawbacks.ts';
import { RACE_LOOKS } from './looks.ts';
import { paperOf } from './paper.ts';
import { draftSchema } from './schemas.ts';
import { shelvesOf } from './shelves.ts';
import { stepsOf, type StepId } from './steps.ts';

function budgetsOf(build: Build, context: BuildContext): Budget[] {
  const { length } = build.classes;
  const { count } = firstSpells(build, context);
  const gold = goldBudget(goldLeft(build, context), context.thrown?.gold ?? 0);
  return [
    {
      id: 'classes',
      name: 'Classes',
      amount: length,
      most: CLASS_IDS.length,
      figure: `${length}`,
      unit: `of ${CLASS_IDS.length}`,
      note: length > 1 ? `XP is split ${length} ways` : 'One class takes all your XP',
    },
    {
      id: 'spells',
      ...leftOf(
        'Spells',
        count - build.spells.length,
        Math.max(1, count),
        count > 0 ? 'Two more at each level' : 'Only wizards choose them',
      ),
    },
    {
      id: 'gold',
      ...gold,
      ...(!context.thrown && { most: 1, note: 'Rolled with your abilities' }),
    },
  ];
}

export const workshopFor = (context: BuildContext): Workshop<Build, BuildChoice> => ({
  draftSchema,
  stepsOf: (build) => stepsOf(build, context),
  shelvesOf: (step: StepId, build) => shelvesOf(step, build, context),
  budgetsOf: (_, build) => budgetsOf(build, context),
  paperOf: (build) => paperOf(build, context),
  drawbacksOf: (build) => drawbacksOf(build, context),
  barTo: (build, choice) => barTo(build, choice, context),
  choose: (build, choice) => choose(build, choice, context),
  trim: (build) => trim(build, context),
  namesFor: ({ race }) => RACE_LOOKS[race].names,
});
