import {
  isSuit,
  listsUnder,
  type Shelf,
  shelved,
  signed,
  suitTile,
  type Tile,
  wareTile,
} from '@dodeca/adventuring/public';
import { type Ability, ABILITY_IDS, ABILITY_NAMES, modifierFor } from '../creatures/abilities.ts';
import { CLASS_IDS, CLASSES, type ClassId } from '../creatures/classes.ts';
import { RACE_IDS, type RaceId, RACES } from '../creatures/races.ts';
import { ARMOR, ARMOR_IDS } from '../gear/armor.ts';
import { type ItemId, LISTS } from '../gear/items.ts';
import { kitFor } from '../gear/kit.ts';
import { SUPPLY_IDS } from '../gear/supplies.ts';
import { WEAPON_IDS } from '../gear/weapons.ts';
import { spellText } from '../spells/terms.ts';
import { POOL_IDS, POOL_NAMES } from '../tables/class-tables.ts';
import { tablesOf } from '../tables/tables.ts';
import { type Build, type BuildContext, firstSpells, heroOf } from './build.ts';
import { type BuildChoice, swapPartner } from './choices.ts';
import { RACE_LOOKS } from './looks.ts';
import type { StepId } from './steps.ts';

// What there is to choose from at each step.

type Choosable = Tile<BuildChoice>;

const CLASS_PITCHES: Record<ClassId, string> = {
  fighter: 'The most Hit Dice. Your weapon grows deadlier as they do, and you mow down the weak.',
  thief: 'The most Skill Dice. Locks, pockets, traps and scripts, and a Backstab. Leather at most.',
  cleric: 'Every spell of your church, cast in any armour. You turn the undead.',
  'magic-user':
    'The most Magic Dice. Two spells a level, and wands and staves. No casting in armour.',
};

const RACE_PITCHES: Record<RaceId, string> = {
  human: 'No gift of your own, and nothing in your way.',
  elf: 'Long-lived, and as free as a Human to mix classes.',
  dwarf: 'Three skills with stone, and extra damage to orcs and goblins.',
  halfling: 'Six dice to Hide or Surprise in the wild. Never any Magic Dice.',
};

const ABILITY_PITCHES: Record<Ability, { art: string; text: string }> = {
  strength: { art: 'biceps', text: 'Melee attacks, their damage, and stunts.' },
  dexterity: { art: 'sprint', text: 'Missile attacks, and your AC.' },
  constitution: { art: 'heart-plus', text: 'Each die of Hit Points, and the save against death.' },
  intelligence: { art: 'brain', text: 'A wizard’s Magic Points, and reading scrolls.' },
  wisdom: { art: 'owl', text: 'Every Magic Die that a Cleric rolls.' },
  charisma: { art: 'aura', text: 'How others take to you, as the GM judges.' },
};

const classTiles = ({ classes }: Build, context: BuildContext): Choosable[] =>
  CLASS_IDS.map((id) => ({
    name: CLASSES[id].name,
    art: CLASSES[id].art,
    text: CLASS_PITCHES[id],
    // Spelt out, since nothing on a button can explain itself.
    foot: POOL_IDS.map(
      (pool) => `${POOL_NAMES[pool]}\u00a0${tablesOf(context).classes[id][pool][0] ?? 0}`,
    ).join(' · '),
    chosen: classes.includes(id),
    choice: { kind: 'class', id, by: classes.includes(id) ? -1 : 1 },
  }));

const raceTiles = (build: Build): Choosable[] =>
  RACE_IDS.map((race) => ({
    name: RACES[race].name,
    art: RACE_LOOKS[race].art,
    text: RACE_PITCHES[race],
    chosen: build.race === race,
    choice: { kind: 'race', race },
  }));

function abilityTiles(build: Build, context: BuildContext): Choosable[] {
  const { abilities } = heroOf(build, context);
  return (context.thrown ? ABILITY_IDS : []).map((ability) => ({
    ...ABILITY_PITCHES[ability],
    name: ABILITY_NAMES[ability],
    figure: `${abilities[ability]}`,
    foot: signed(modifierFor(abilities[ability])) || 'No modifier',
    chosen: false,
    choice: { kind: 'swap', ability, by: 1 },
    less: swapPartner(abilities, ability, -1) && { kind: 'swap', ability, by: -1 },
  }));
}

const spellTiles = (build: Build, context: BuildContext): Choosable[] =>
  firstSpells(build, context).offered.map((spell) => {
    const chosen = build.spells.includes(spell.id);
    return {
      name: spell.name,
      art: spell.art,
      text: spell.text,
      foot: spellText(spell),
      chosen,
      choice: { kind: 'spell', spell: spell.id, by: chosen ? -1 : 1 },
    };
  });

function itemTile(build: Build, id: string, { edited }: BuildContext): Choosable {
  const { purchases, armor, house } = build;
  const { detail } = kitFor(edited).describe(house?.added.find((item) => item.id === id) ?? id);
  const tile = { ...wareTile(listsUnder(LISTS, house), purchases, id), text: detail };
  return isSuit(build, ARMOR, id) ? suitTile(tile, id, armor === id) : tile;
}

export function shelvesOf(step: StepId, build: Build, context: BuildContext): Shelf<BuildChoice>[] {
  const wares = (name: string, items: ItemId[], kind?: 'weapon' | 'armor'): Shelf<BuildChoice> => ({
    name,
    size: 'small',
    tiles: shelved(LISTS, build, items, kind).map((id) => itemTile(build, id, context)),
  });
  switch (step) {
    case 'classes':
      return [{ name: 'Classes', size: 'large', tiles: classTiles(build, context) }];
    case 'race':
      return [{ name: 'Races', size: 'large', tiles: raceTiles(build) }];
    case 'abilities':
      return [{ name: 'Abilities', size: 'medium', tiles: abilityTiles(build, context) }];
    case 'spells':
      return [{ name: 'Spells', size: 'large', tiles: spellTiles(build, context) }];
    case 'gear':
      return [
        wares('Weapons', WEAPON_IDS, 'weapon'),
        wares('Armour', [...ARMOR_IDS, 'shield'], 'armor'),
        wares('Supplies', SUPPLY_IDS),
      ];
    case 'looks':
      return [];
  }
}
