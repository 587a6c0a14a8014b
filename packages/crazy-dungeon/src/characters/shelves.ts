// What there is to choose from at each step.
import { titled } from '@dodeca/adventuring/public';
import { SKILL_IDS, SKILLS } from '../checks/skills.ts';
import type { Range } from '../combat/phases.ts';
import { RACE_IDS, RACES } from '../creatures/races.ts';
import { ROLE_IDS, ROLES } from '../creatures/roles.ts';
import { SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
import { MONSTER_TYPES } from '../creatures/sheet.ts';
import { timesLearned } from '../magic/casts.ts';
import type { Options } from '../settings/options.ts';
import { type Spell, SPELL_IDS, SPELLS } from '../talents/spells.ts';
import {
  MOVE_IDS,
  type MoveId,
  MOVES,
  POWER_IDS,
  POWERS,
  STAFF_IDS,
  STAFFS,
} from '../talents/talents.ts';
import { type Build, heroOf } from './build.ts';
import { RACE_LOOKS } from './looks.ts';
import { attackDice, chanceOfFace, chanceOfIntervention, chanceText } from './move-odds.ts';
import { skillRoll } from './paper.ts';
import { RACE_GIFTS, ROLE_PITCHES, SCORE_PITCHES, SKILL_ART, TYPE_ART } from './pitches.ts';
import type { StepId } from './steps.ts';
import { freeRanks, ranksFor, type Subject, subjectName } from './training.ts';
import { gearShelves, type Shelf, type Tile } from './wares.ts';

const roleTiles = (build: Build): Tile[] =>
  ROLE_IDS.map((role) => ({
    ...ROLE_PITCHES[role],
    name: ROLES[role].name,
    foot: `${ROLES[role].hp} HP · ${ROLES[role].gold} gp`,
    chosen: build.role === role,
    choice: { kind: 'role', role },
  }));

const raceTiles = (build: Build): Tile[] =>
  RACE_IDS.map((race) => {
    const { name, bonus, unarmed } = RACES[race];
    return {
      name,
      art: RACE_LOOKS[race].art,
      text: bonus ? `${SCORE_NAMES[bonus]} starts 1 higher.` : (RACE_GIFTS[race]?.text ?? ''),
      foot: `Unarmed ${unarmed.damage} · ${titled(unarmed.class)}`,
      chosen: build.race === race,
      choice: { kind: 'race', race },
    };
  });

function scoreTiles(build: Build): Tile[] {
  const { scores } = heroOf(build);
  return SCORE_IDS.map((score) => {
    const points = build.points[score];
    const sources = [
      ...(RACES[build.race].bonus === score ? [`${RACES[build.race].name} +1`] : []),
      ...(points > 0 ? [`Points +${points}`] : []),
    ];
    return {
      ...SCORE_PITCHES[score],
      name: SCORE_NAMES[score],
      figure: `${scores[score]}`,
      foot: sources.join(' · ') || 'Add a point',
      chosen: points > 0,
      choice: { kind: 'point', score, by: 1 },
      less: points > 0 ? { kind: 'point', score, by: -1 } : undefined,
    };
  });
}

/** `topics` are offered for Knowledge besides those that have ranks. */
function skillTiles(build: Build, options: Options, topics: string[]): Tile[] {
  const hero = heroOf(build);
  const studied = hero.skills.flatMap(({ topic }) => topic ?? []);
  const lore = new Map([...topics, ...studied].map((topic) => [topic.toLowerCase(), topic]));
  const subjects: Subject[] = [
    ...SKILL_IDS.flatMap((skill) => (skill === 'knowledge' ? [] : { skill })),
    ...[...lore.values()].map((topic) => ({ skill: 'knowledge' as const, topic })),
  ];
  return subjects.map((subject) => {
    const { score, roles } = SKILLS[subject.skill];
    const [ranks, free] = [ranksFor(build.skills, subject), freeRanks(build.role, subject)];
    const bonus = roles.includes(build.role) ? ` · ${ROLES[build.role].name} +1` : '';
    return {
      ...SKILL_ART[subject.skill],
      name: subjectName(subject),
      text: `${SCORE_NAMES[score]}${free ? ` · ${free} ranks free` : bonus}`,
      figure: `${ranks + free}`,
      foot: `Roll ${skillRoll(hero, subject, options)}`,
      chosen: ranks > 0,
      choice: { kind: 'rank', subject, by: 1 },
      less: ranks > 0 ? { kind: 'rank', subject, by: -1 } : undefined,
    };
  });
}

function moveTiles(build: Build, options: Options): Tile[] {
  const dice = (range: Range): number => attackDice(heroOf(build), range, options);
  const odds = (chance: (dice: number) => number): string =>
    `In melee ${chanceText(chance(dice('melee')))}, with missiles ${chanceText(chance(dice('missile')))}`;
  const feet: Partial<Record<MoveId, string>> = {
    'critical-hit': odds(chanceOfFace),
    'divine-intervention': `${options.anyOneIntervenes ? 'Any 1 counts at this table. ' : ''}${odds((count) => chanceOfIntervention(count, options))}`,
  };
  return MOVE_IDS.map((move) => ({
    ...MOVES[move],
    foot: feet[move],
    chosen: build.move === move,
    choice: { kind: 'move', move },
  }));
}

function powerShelves(build: Build): Shelf[] {
  const powers = POWER_IDS.map((power): Tile => {
    const chosen = build.power === power;
    return {
      ...POWERS[power],
      chosen,
      choice: { kind: 'power', power, favoredEnemy: chosen ? build.favoredEnemy : null },
    };
  });
  const types = MONSTER_TYPES.map((favoredEnemy): Tile => ({
    ...TYPE_ART[favoredEnemy],
    name: titled(favoredEnemy),
    text: '+3 damage',
    chosen: build.favoredEnemy === favoredEnemy,
    choice: { kind: 'power', power: 'favored-enemy', favoredEnemy },
  }));
  const prey: Shelf[] = [{ name: 'Type of monster', size: 'small', tiles: types }];
  return [
    { name: 'Powers', size: 'medium', tiles: powers },
    ...(build.power === 'favored-enemy' ? prey : []),
  ];
}

const staffTiles = (build: Build): Tile[] =>
  STAFF_IDS.map((staff) => ({
    ...STAFFS[staff],
    foot: 'Also a free 1d10 weapon',
    chosen: build.staff === staff,
    choice: { kind: 'staff', staff },
  }));

const spellTiles = (build: Build): Tile[] =>
  SPELL_IDS.map((spell) => {
    const { name, art, text, again, fromRank }: Spell = SPELLS[spell];
    const learnt = timesLearned(heroOf(build), spell);
    return {
      name,
      art,
      text,
      figure: learnt > 1 ? `× ${learnt}` : undefined,
      foot: fromRank ? `From Rank ${fromRank}` : again && `Learn it again: ${again.toLowerCase()}`,
      chosen: learnt > 0,
      choice: { kind: 'spell', spell, by: learnt > 0 && !again ? -1 : 1 },
      less: learnt > 0 ? { kind: 'spell', spell, by: -1 } : undefined,
    };
  });

export function shelvesOf(step: StepId, build: Build, options: Options, topics: string[]): Shelf[] {
  switch (step) {
    case 'role':
      return [{ name: 'Roles', size: 'large', tiles: roleTiles(build) }];
    case 'race':
      return [{ name: 'Races', size: 'medium', tiles: raceTiles(build) }];
    case 'scores':
      return [{ name: 'Scores', size: 'large', tiles: scoreTiles(build) }];
    case 'skills':
      return [{ name: 'Skills', size: 'small', tiles: skillTiles(build, options, topics) }];
    case 'talent':
      if (build.role === 'hunter') return powerShelves(build);
      if (build.role === 'fighter')
        return [{ name: 'Moves', size: 'medium', tiles: moveTiles(build, options) }];
      return [{ name: 'Staffs', size: 'medium', tiles: staffTiles(build) }];
    case 'spells':
      return [{ name: 'Spells', size: 'medium', tiles: spellTiles(build) }];
    case 'gear':
      return gearShelves(build, options);
    case 'looks':
      return [];
  }
}
