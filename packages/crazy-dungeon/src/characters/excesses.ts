// What no play could have given a hero of its Rank.
import { inHalves, upheld, type Objection } from '@dodeca/adventuring/public';
import { ROLES } from '../creatures/roles.ts';
import { SCORE_IDS } from '../creatures/scores.ts';
import type { Hero } from '../creatures/sheet.ts';
import { wholeRank } from '../creatures/traits.ts';
import { capacityOf, loadOf } from '../gear/load.ts';
import { timesLearned } from '../magic/casts.ts';
import type { Options } from '../settings/options.ts';
import { spellCount } from '../talents/own.ts';
import { SPELL_IDS, SPELLS, type Spell } from '../talents/spells.ts';
import { baseScore, ranksGranted, SCORE_POINTS } from './build.ts';
import { barToTraining, freeRanks } from './training.ts';

export function scoreExcesses({ race, scores }: Hero): string[] {
  const spent = SCORE_IDS.reduce(
    (sum, id) => sum + Math.max(0, scores[id] - baseScore(race, id)),
    0,
  );
  return upheld([
    [spent > SCORE_POINTS, `Those scores take ${spent} points, and a hero has ${SCORE_POINTS}.`],
  ]);
}

export function skillExcesses({ role, scores, skills }: Hero): string[] {
  const spent = skills.reduce(
    (sum, each) => sum + Math.max(0, each.ranks - freeRanks(role, each)),
    0,
  );
  const granted = ranksGranted(role, scores.mind);
  return [
    ...skills.flatMap((each) => barToTraining(role, each) ?? []),
    ...upheld([
      [
        spent > granted,
        `Those skills take ${spent} ranks, and a ${ROLES[role].name} with Mind ${scores.mind} has ${granted}.`,
      ],
    ]),
  ];
}

function spellExcesses(hero: Hero): string[] {
  const rank = wholeRank(hero);
  const known = spellCount(hero);
  const eachSpell = SPELL_IDS.flatMap((id): Objection[] => {
    const { name, times, fromRank }: Spell = SPELLS[id];
    const learnt = timesLearned(hero, id);
    if (learnt === 0) return [];
    // Past Rank 1 there is one new spell a Rank, so each learning needs a Rank of its own.
    const needs = fromRank === undefined ? 1 : fromRank + learnt - 1;
    return [
      [
        times !== null && learnt > times,
        `${name} can be learnt only ${times === 1 ? 'once' : `${times ?? 0} times`}.`,
      ],
      [
        rank < needs,
        `${name}${learnt > 1 ? `, learnt ${learnt} times,` : ''} needs Rank ${needs}.`,
      ],
    ];
  });
  return upheld([
    [known > rank + 1, `That is ${known} spells, and Rank ${rank} allows ${rank + 1}.`],
    ...eachSpell,
    ...(hero.ownSpells ?? []).map(({ name, fromRank }): Objection => [
      rank < fromRank,
      `${name} needs Rank ${fromRank}.`,
    ]),
  ]);
}

export function talentExcesses(hero: Hero): string[] {
  const { role, move, power, favoredEnemy, staff, ownPower } = hero;
  return [
    ...upheld([
      [move !== null && role !== 'fighter', 'Only a Fighter has a Move.'],
      [(power !== null || !!ownPower) && role !== 'hunter', 'Only a Hunter has a Power.'],
      [power !== null && !!ownPower, 'A Hunter has only one Power.'],
      [
        favoredEnemy !== null && power !== 'favored-enemy',
        'Only the Favored Enemy Power names a type of monster.',
      ],
      [staff !== null && role !== 'magic-user', 'Only a Magic-User has a staff’s ability.'],
      [spellCount(hero) > 0 && role !== 'magic-user', 'Only a Magic-User learns spells.'],
    ]),
    ...spellExcesses(hero),
  ];
}

export function loadExcesses(hero: Hero, options: Options): string[] {
  const [load, capacity] = [loadOf(hero, options), capacityOf(hero)];
  return upheld([
    [load > capacity, `That is a load of ${inHalves(load)}, and this hero can carry ${capacity}.`],
  ]);
}

function hpExcesses(hero: Hero): string[] {
  const { hp, maxHp, scores } = hero;
  const role = ROLES[hero.role];
  const rank = wholeRank(hero);
  const most = role.hp + (rank - 1) * Math.max(scores.strength, role.hpDie);
  return upheld([
    [maxHp > most, `A ${role.name} of Rank ${rank} has at most ${most} HP, not ${maxHp}.`],
    [hp > maxHp, `${hp} HP is above this hero’s maximum of ${maxHp}.`],
  ]);
}

export const excessesOf = (hero: Hero, options: Options): string[] => [
  ...scoreExcesses(hero),
  ...skillExcesses(hero),
  ...talentExcesses(hero),
  ...hpExcesses(hero),
  ...loadExcesses(hero, options),
];
