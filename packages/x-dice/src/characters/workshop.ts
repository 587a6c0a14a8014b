import { goldBudget, leftOf, type Budget, type Workshop } from '@dodeca/adventuring/public';
import { CLASS_IDS } from '../creatures/classes.ts';
import { firstSpells, goldLeft, type Bench, type Build } from './build.ts';
import { barTo, choose, trim, type BuildChoice } from './choices.ts';
import { drawbacksOf } from './drawbacks.ts';
import { RACE_LOOKS } from './looks.ts';
import { paperOf } from './paper.ts';
import { draftSchema } from './schemas.ts';
import { shelvesOf } from './shelves.ts';
import { stepsOf, type StepId } from './steps.ts';

function budgetsOf(build: Build, bench: Bench): Budget[] {
  const { length } = build.classes;
  const { count } = firstSpells(build, bench);
  const gold = goldBudget(goldLeft(build, bench), bench.thrown?.gold ?? 0);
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
    { id: 'gold', ...gold, ...(!bench.thrown && { most: 1, note: 'Rolled with your abilities' }) },
  ];
}

export const workshopFor = (bench: Bench): Workshop<Build, BuildChoice> => ({
  draftSchema,
  stepsOf: (build) => stepsOf(build, bench),
  shelvesOf: (step: StepId, build) => shelvesOf(step, build, bench),
  budgetsOf: (_, build) => budgetsOf(build, bench),
  paperOf: (build) => paperOf(build, bench),
  drawbacksOf: (build) => drawbacksOf(build, bench),
  barTo: (build, choice) => barTo(build, choice, bench),
  choose: (build, choice) => choose(build, choice, bench),
  trim: (build) => trim(build, bench),
  goodsOf: (choice) =>
    choice.kind === 'item' ? choice.item : choice.kind === 'suit' ? choice.suit : null,
  namesFor: ({ race }) => RACE_LOOKS[race].names,
});
