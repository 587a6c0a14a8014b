// A hero made by dice, through the same choices that a player has.
import {
  COLOR_NAMES,
  type HouseLists,
  pick,
  pickFace,
  pickNew,
  shuffled,
} from '@dodeca/adventuring/public';
import type { Dice } from '@dodeca/dice';
import { SKILL_IDS, SKILLS } from '../checks/skills.ts';
import { RACE_IDS } from '../creatures/races.ts';
import { ROLE_IDS, type RoleId } from '../creatures/roles.ts';
import type { Score } from '../creatures/scores.ts';
import { MONSTER_TYPES } from '../creatures/sheet.ts';
import type { ArmorId } from '../gear/armor.ts';
import type { ItemId } from '../gear/items.ts';
import type { Options } from '../settings/options.ts';
import type { SpellId } from '../talents/spells.ts';
import { MOVE_IDS, POWER_IDS, STAFF_IDS } from '../talents/talents.ts';
import { type Build, newBuild, ranksLeft } from './build.ts';
import { barTo, type Choice, choose } from './choices.ts';
import { drawbacksOf } from './drawbacks.ts';
import { RACE_LOOKS } from './looks.ts';
import { barToTraining, TOPIC_IDEAS } from './training.ts';

interface Leaning {
  /** A point goes to one score of each list. */
  points: Score[][];
  /** One kit of each list is bought, if any fits. */
  kits: ItemId[][][];
  suits: ArmorId[];
}

const ANY: Score[] = ['strength', 'dexterity', 'mind', 'spirit'];
const each = (...items: ItemId[]): ItemId[][] => items.map((item) => [item]);

const LEANINGS: Record<RoleId, Leaning> = {
  fighter: {
    points: [['strength'], ['strength', 'dexterity'], ANY],
    kits: [each('axe', 'flail', 'two-handed-sword', 'spear', 'sword', 'club', 'mace')],
    suits: ['chain-mail', 'leather'],
  },
  thief: {
    points: [['dexterity'], ['strength'], ['dexterity', 'dexterity', 'mind', 'spirit']],
    kits: [each('short-sword', 'mace', 'club'), [['sling'], ['short-bow', 'arrow']]],
    suits: ['chain-mail', 'leather'],
  },
  'magic-user': {
    points: [['dexterity'], ['strength', 'mind'], ANY],
    kits: [each('sling', 'holy-water')],
    suits: [],
  },
  hunter: {
    points: [['dexterity'], ['strength'], ['dexterity', 'dexterity', 'strength', 'mind']],
    kits: [
      [
        ['long-bow', 'arrow', 'arrow'],
        ['short-bow', 'arrow', 'arrow'],
      ],
    ],
    suits: ['chain-mail', 'leather'],
  },
};

const ATTACK_SPELLS: SpellId[] = ['burst', 'burst', 'claw'];
const OTHER_SPELLS: SpellId[] = [
  'armor',
  'armor',
  'heal',
  'heal',
  'illusion',
  'boost-dexterity',
  'boost-strength',
];
const ODDMENTS = [
  ...each('rope', 'antitoxin', 'alchemists-torch', 'water-skin', 'iron-spike', 'dagger'),
  ['flint-and-steel', 'torch'] satisfies ItemId[],
];

function talentChoices(role: RoleId, options: Options, dice: Dice): Choice[] {
  switch (role) {
    case 'fighter': {
      const moves = MOVE_IDS.filter(
        (id) => id !== 'divine-intervention' || options.anyOneIntervenes,
      );
      return [{ kind: 'move', move: pick(moves, dice) }];
    }
    case 'hunter': {
      const power = pick(POWER_IDS, dice);
      return [
        {
          kind: 'power',
          power,
          favoredEnemy: power === 'favored-enemy' ? pick(MONSTER_TYPES, dice) : null,
        },
      ];
    }
    case 'magic-user':
      return [
        { kind: 'staff', staff: pick(STAFF_IDS, dice) },
        { kind: 'spell', spell: pick(ATTACK_SPELLS, dice), by: 1 },
        { kind: 'spell', spell: pick(OTHER_SPELLS, dice), by: 1 },
      ];
    case 'thief':
      return [];
  }
}

function rankChoice(role: RoleId, dice: Dice): Choice {
  const open = SKILL_IDS.filter((skill) => !barToTraining(role, { skill }));
  const own = open.filter((skill) => SKILLS[skill].roles.includes(role));
  const skill = pick([...open, ...own, ...own], dice);
  return {
    kind: 'rank',
    subject: skill === 'knowledge' ? { skill, topic: pick(TOPIC_IDEAS, dice) } : { skill },
    by: 1,
  };
}

/** Takes the first kit that can be had whole and with no drawback. */
function outfit(build: Build, kits: Choice[][], options: Options): Build {
  for (const kit of kits) {
    const after = kit.reduce<Build | null>(
      (sofar, choice) =>
        sofar && !barTo(sofar, choice, options) ? choose(sofar, choice, options).build : null,
      build,
    );
    if (after && drawbacksOf(after, options).every(({ reminder }) => reminder)) return after;
  }
  return build;
}

export interface Company {
  names: string[];
  roles: RoleId[];
}

/** It takes a Role and a name that the company lacks. */
export function surprise(
  dice: Dice,
  options: Options,
  company: Company,
  house?: HouseLists,
): Build {
  const [role, race] = [pickNew(ROLE_IDS, company.roles, dice), pick(RACE_IDS, dice)];
  const { points, kits, suits } = LEANINGS[role];
  let build: Build = { ...newBuild(role, race, dice(COLOR_NAMES.length)), ...(house && { house }) };
  const make = (choice: Choice): void => {
    build = choose(build, choice, options).build;
  };
  const buy = (from: ItemId[][]): void => {
    const choices = from.map((kit) => kit.map((item): Choice => ({ kind: 'item', item, by: 1 })));
    build = outfit(build, shuffled(choices, dice), options);
  };

  // An Imp carries so little that a bow and its arrows need all the Strength that can be spared.
  const weak = race === 'imp' && role === 'hunter';
  for (const scores of weak ? [...points.slice(0, 2), ['strength' as const]] : points) {
    make({ kind: 'point', score: pick(scores, dice), by: 1 });
  }
  for (let left = ranksLeft(build); left > 0; left--) make(rankChoice(role, dice));
  talentChoices(role, options, dice).forEach(make);
  const [arms = [], ...spares] = kits;
  buy(arms);
  build = outfit(
    build,
    suits.map((suit) => [{ kind: 'suit', suit, worn: true }]),
    options,
  );
  [...spares, ODDMENTS].forEach(buy);

  return {
    ...build,
    art: pickFace(race, dice),
    name: pickNew(RACE_LOOKS[race].names, company.names, dice),
  };
}

/** The first Role that nobody has. */
export const roleWanted = (taken: RoleId[]): RoleId =>
  ROLE_IDS.find((role) => !taken.includes(role)) ?? 'fighter';
