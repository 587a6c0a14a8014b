import {
  COLOR_NAMES,
  foresee,
  type HouseLists,
  isOnSale,
  pick,
  pickFace,
  pickNew,
  shuffled,
} from '@dodeca/adventuring/public';
import type { Dice } from '@dodeca/dice';
import { type Ability, ABILITY_IDS } from '../creatures/abilities.ts';
import { CLASS_IDS, type ClassId } from '../creatures/classes.ts';
import { RACE_IDS } from '../creatures/races.ts';
import type { ArmorId } from '../gear/armor.ts';
import { type ItemId, LISTS } from '../gear/items.ts';
import { WEAPON_IDS, WEAPONS } from '../gear/weapons.ts';
import { type Build, type BuildContext, firstSpells, newBuild } from './build.ts';
import type { BuildChoice } from './choices.ts';
import { RACE_LOOKS } from './looks.ts';
import { workshopFor } from './workshop.ts';

// A hero made by dice, through the same choices that a player has.

const LEANINGS: Record<ClassId, { prime: Ability; suits: ArmorId[]; gear: ItemId[] }> = {
  fighter: { prime: 'strength', suits: ['plate', 'chain', 'leather'], gear: ['shield', 'sling'] },
  thief: { prime: 'dexterity', suits: ['leather'], gear: ['sling', 'thieves-tools', 'rope'] },
  cleric: { prime: 'wisdom', suits: ['chain', 'leather'], gear: ['shield', 'holy-symbol'] },
  'magic-user': { prime: 'intelligence', suits: [], gear: ['sling', 'healing-potion'] },
};

const MELEE = WEAPON_IDS.filter((id) => WEAPONS[id].reach === 'melee');

/** It takes a class and a name that the company lacks, and one time in three a second class. */
export function surprise(
  dice: Dice,
  context: BuildContext,
  company: { names: string[]; classes: ClassId[] },
  house?: HouseLists,
): Build {
  const first = pickNew(CLASS_IDS, company.classes, dice);
  const classes = dice(3) === 1 ? [first, pickNew(CLASS_IDS, [first], dice)] : [first];
  const casts = classes.includes('cleric') || classes.includes('magic-user');
  const race = pick(
    RACE_IDS.filter((id) => id !== 'halfling' || !casts),
    dice,
  );
  let build: Build = {
    ...newBuild(dice(COLOR_NAMES.length)),
    race,
    classes,
    ...(house && { house }),
  };
  const make = (choice: BuildChoice): void => {
    const outlook = foresee(workshopFor(context), build, choice);
    if (!outlook.weighty) build = outlook.build;
  };

  const arms = MELEE.filter((id) => isOnSale(LISTS, id, house));
  const { prime, suits, gear } = LEANINGS[first];
  for (let swaps = 1; swaps < ABILITY_IDS.length; swaps++)
    make({ kind: 'swap', ability: prime, by: 1 });
  for (const { id } of shuffled(firstSpells(build, context).offered, dice))
    make({ kind: 'spell', spell: id, by: 1 });
  make({ kind: 'item', item: pick(arms[0] ? arms : MELEE, dice), by: 1 });
  for (const suit of suits) if (!build.armor) make({ kind: 'suit', suit, worn: true });
  for (const item of [...gear, 'flint', 'torch', 'rations'] as const)
    make({ kind: 'item', item, by: 1 });

  return {
    ...build,
    art: pickFace(race, dice),
    name: pickNew(RACE_LOOKS[race].names, company.names, dice),
  };
}
