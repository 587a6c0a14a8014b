// The builder's steps, and what is still wrong with a build at each.
import { type BuildStep, looksStep, unspent } from '@dodeca/adventuring/public';
import { RACES } from '../creatures/races.ts';
import { type RoleId, ROLES } from '../creatures/roles.ts';
import type { Options } from '../settings/options.ts';
import { powerTalent, spellCount } from '../talents/own.ts';
import { SPELLS } from '../talents/spells.ts';
import { MOVES, POWERS, STAFFS, type Talent } from '../talents/talents.ts';
import {
  type Build,
  FIRST_SPELLS,
  goldLeft,
  heroOf,
  pointsLeft,
  ranksLeft,
  SCORE_POINTS,
} from './build.ts';
import { loadExcesses, scoreExcesses, skillExcesses, talentExcesses } from './excesses.ts';
import { RACE_LOOKS } from './looks.ts';
import { ROLE_PITCHES } from './pitches.ts';
import { ranksOf } from './training.ts';

export type StepId = 'role' | 'race' | 'scores' | 'skills' | 'talent' | 'spells' | 'gear' | 'looks';

const TALENT_STEPS: Record<RoleId, Pick<BuildStep<StepId>, 'name' | 'art' | 'heading'> | null> = {
  fighter: { name: 'Move', art: 'sword-clash', heading: 'Choose a Move' },
  hunter: { name: 'Power', art: 'double-shot', heading: 'Choose a Power' },
  'magic-user': { name: 'Staff', art: 'wizard-staff', heading: 'Choose a staff' },
  thief: null,
};

export const talentOf = ({ move, power, ownPower, staff }: Build): Talent | null =>
  (move && MOVES[move]) ??
  (power && POWERS[power]) ??
  (ownPower && powerTalent(ownPower)) ??
  (staff && STAFFS[staff]);

function talentSteps(build: Build): BuildStep<StepId>[] {
  const step = TALENT_STEPS[build.role];
  if (!step) return [];
  const talent = talentOf(build);
  const aimless = build.power === 'favored-enemy' && !build.favoredEnemy;
  const first: BuildStep<StepId> = {
    ...step,
    id: 'talent',
    hint: 'You get one, and keep it for good.',
    summary: talent?.name ?? 'Not chosen',
    faults: [
      ...(talent ? [] : [`The ${step.name} is still to be chosen.`]),
      ...(aimless ? ['Favored Enemy needs a type of monster.'] : []),
    ],
  };
  if (build.role !== 'magic-user') return [first];
  return [
    first,
    {
      id: 'spells',
      name: 'Spells',
      art: 'spell-book',
      heading: 'Learn two spells',
      hint: 'You can cast twice between rests. Each Rank brings another spell and another cast.',
      summary:
        [...build.spells.map((id) => SPELLS[id]), ...(build.ownSpells ?? [])]
          .map(({ name }) => name)
          .join(', ') || 'None yet',
      faults: unspent(FIRST_SPELLS - spellCount(build), 'spell'),
    },
  ];
}

export function stepsOf(build: Build, options: Options): BuildStep<StepId>[] {
  const hero = heroOf(build);
  const role = ROLES[build.role];
  const [gold, ranks] = [goldLeft(build), ranksOf(build.skills)];
  return [
    {
      id: 'role',
      easy: true,
      name: 'Role',
      art: ROLE_PITCHES[build.role].art,
      heading: 'Choose a Role',
      hint: 'A party does best with one of each. You can come back and change anything.',
      summary: role.name,
      faults: talentExcesses(hero),
    },
    {
      id: 'race',
      easy: true,
      name: 'Race',
      art: RACE_LOOKS[build.race].art,
      heading: 'Choose a race',
      hint: 'Any race can take any Role.',
      summary: RACES[build.race].name,
      faults: [],
    },
    {
      id: 'scores',
      name: 'Scores',
      art: 'biceps',
      heading: 'Spend three points',
      hint: 'Press a score to raise it. It is how many d12s you roll, keeping the best. Scores never grow afterwards.',
      summary: `${SCORE_POINTS - pointsLeft(build)} of ${SCORE_POINTS} points`,
      faults: [...scoreExcesses(hero), ...unspent(pointsLeft(build), 'score point')],
    },
    {
      id: 'skills',
      name: 'Skills',
      art: 'semi-closed-eye',
      heading: 'Train your skills',
      hint: 'Press a skill to put a rank in it. Each adds 1 to the roll, and you can try any skill with none.',
      summary: `${ranks} of ${ranks + ranksLeft(build)} ranks`,
      faults: [...skillExcesses(hero), ...unspent(ranksLeft(build), 'skill rank')],
    },
    ...talentSteps(build),
    {
      id: 'gear',
      easy: true,
      name: 'Gear',
      art: 'swap-bag',
      heading: 'Pack for the dungeon',
      hint: 'You keep the gold that you do not spend. Purple marks say when a weapon strikes: a1 is first, c3 last.',
      summary: `${gold} gp to spend`,
      faults: [
        ...(gold < 0
          ? [`That gear costs ${role.gold - gold} gp, and a ${role.name} starts with ${role.gold}.`]
          : []),
        ...loadExcesses(hero, options),
      ],
    },
    looksStep(build),
  ];
}

export const faultsOf = (build: Build, options: Options): string[] =>
  stepsOf(build, options).flatMap(({ faults }) => faults);
