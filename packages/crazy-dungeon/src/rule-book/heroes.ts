import {
  type Chapter,
  ours,
  rule,
  ruling,
  type Section,
  section,
  table,
  titled,
} from '@dodeca/adventuring/public';
import { SCORE_POINTS } from '../characters/build.ts';
import { RACE_IDS, RACES } from '../creatures/races.ts';
import { ROLE_IDS, ROLES } from '../creatures/roles.ts';
import { type Score, SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
import { POOL_DIE } from '../rolls/pool.ts';
import { SNEAK_DICE, WRAVE_CLAW } from '../rule-numbers.ts';

const SCORE_USES: Record<Score, string> = {
  strength: 'Muscle: melee attacks, and how much you carry',
  dexterity: 'Speed and a steady hand: missile attacks, defence, and who acts first',
  mind: 'Wits and learning: skill ranks, and the force of some spells',
  spirit: 'Will, and sway over others',
};

const ONE_MORE = `one more d${POOL_DIE}`;

const roles = (): Section[] => [
  section(
    'Roles',
    rule(
      'Every hero has one Role. Two may share one, though a party is better off with one of each.',
    ),
    table(
      ['Role', 'HP', 'Rank die', 'Gold', 'Skill ranks'],
      ROLE_IDS.map((id) => {
        const { name, hp, hpDie, gold, skillRanks } = ROLES[id];
        return { cells: [name, String(hp), `d${hpDie}`, `${gold} gp`, `${skillRanks} + Mind`] };
      }),
    ),
  ),
  section(
    ROLES.fighter.name,
    rule(
      `A Fighter rolls ${ONE_MORE} for any melee attack, wins tied attack rolls, and has one Fighter Move.`,
    ),
  ),
  section(
    ROLES.thief.name,
    rule(
      `A Thief’s sneak attack does ${SNEAK_DICE} more damage, and a Thief may roll Dexterity with a Melee/Close weapon. In Light armour or none, every Thief skill is at +1.`,
    ),
  ),
  section(
    ROLES['magic-user'].name,
    rule(
      'A Magic-User casts spells and starts with a free staff, which has one ability, chosen then. Only some weapons are open to them, and any armour stops their spells.',
    ),
  ),
  section(
    ROLES.hunter.name,
    rule(
      `A Hunter rolls ${ONE_MORE} for any missile attack, whatever they wear, and has one Hunter Power. In Light armour or none, every Hunter skill is at +1.`,
    ),
  ),
];

const races = (): Section[] => [
  section(
    'Races',
    rule('Every hero has one race, which also decides their unarmed hit.'),
    table(
      ['Race', 'Bonus', 'Items per Strength', 'Unarmed', 'Size'],
      RACE_IDS.map((id) => {
        const { name, bonus, carries, unarmed, size } = RACES[id];
        const hit = `${unarmed.damage}, ${titled(unarmed.class)}`;
        const gain = bonus ? `${SCORE_NAMES[bonus]} +1` : 'None';
        return { cells: [name, gain, String(carries), hit, titled(size)] };
      }),
    ),
    ours('Sizes are our addition: a creature is Small, Medium, Large or Huge.'),
  ),
  section(
    RACES.wrave.name,
    rule(
      `These lesser demons can cast Claw as if they were Magic-Users of Rank 1, whatever their Role, and pay ${WRAVE_CLAW.hp} HP for it.`,
    ),
    ruling(
      `A Wrave has ${WRAVE_CLAW.casts} such Claws between rests, apart from any other casts. The HP are paid hit or miss, nothing lessens them, and the Wrave must have more than ${WRAVE_CLAW.hp}. It needs no staff, and works in armour.`,
    ),
  ),
  section(
    RACES.imp.name,
    rule(
      `The least of demons rolls ${ONE_MORE} to attack anything of an Ogre’s size or more, and cannot use a weapon that counts as two items.`,
    ),
    ruling('That is any attack on a Large or Huge target, and the die comes on top of the Role’s.'),
  ),
];

export const heroes = (): Chapter => ({
  title: 'Heroes',
  art: 'visored-helm',
  sections: [
    section(
      'Scores',
      rule(
        `Each of the four scores starts at 1, and a new hero has ${SCORE_POINTS} points to share among them.`,
      ),
      table(
        ['Score', 'Stands for'],
        SCORE_IDS.map((id) => ({ cells: [SCORE_NAMES[id], SCORE_USES[id]] })),
      ),
      ruling('A point raises a score by 1, and the race’s bonus comes after. Scores never grow.'),
    ),
    ...roles(),
    ...races(),
    section(
      'Ranks',
      rule(
        'Ranks are how heroes level up. A hero starts at Rank 1, and earns half a Rank for each adventure finished and each splendid stunt. A half only marks the way: every rule goes by the whole Rank.',
      ),
      rule(
        'At each new whole Rank, roll your Role’s Rank die. Maximum HP rises by that or by your Strength, whichever is more. A Magic-User also learns a spell.',
      ),
      ours('Present HP rises by as much.'),
    ),
  ],
});
