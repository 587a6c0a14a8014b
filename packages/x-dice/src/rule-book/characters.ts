import {
  type Block,
  type Chapter,
  creditsTo,
  ours,
  rule,
  ruling,
  section,
  table,
} from '@dodeca/adventuring/public';
import { inWords } from '@dodeca/protocol';
import { ABILITY_NAMES, SAVE_TARGET } from '../creatures/abilities.ts';
import { CLASS_IDS, CLASSES, type ClassId, TOP_LEVEL } from '../creatures/classes.ts';
import { HIDDEN_FOLK_DICE } from '../exploring/check.ts';
import { xpFor } from '../levels/experience.ts';
import { POOL_IDS } from '../tables/class-tables.ts';
import { type Edition, tablesOf } from '../tables/tables.ts';

const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

export const basics = (): Chapter => ({
  title: 'The basics',
  art: 'perspective-dice-six-faces-six',
  sections: [
    section(
      'Three pools of dice',
      rule(
        'A character has Hit Dice (HD) for fighting, Skill Dice (SD) for exploring and Magic Dice (MD) for spells.',
      ),
      rule(
        'With several classes, each pool is the largest that any one of them gives. Pools are never added: an Elf who is Fighter 3 and Magic User 4 has 3 HD, 1 SD and 4 MD.',
      ),
      ruling(
        'All of them are six-sided, and are summed. What a class can do goes by the character’s pools, whichever class gives those.',
      ),
    ),
    section(
      'The marks in this book',
      ruling('This mark is on our answer to a question that the game leaves open.'),
      ours(
        'This mark is on what Dodeca adds. X-Dice is a layer over older games, and its tables are lost, so the game beneath it and every table here are ours. The GM can edit the class tables, the Turn Undead table and the spell lists.',
      ),
    ),
    section(
      'Abilities',
      ours(
        `${inWords(Object.values(ABILITY_NAMES))} are 3d6 each, and a new hero may swap the scores about. 8 or less gives −1, and 13 or more gives +1.`,
      ),
      ours(
        'A new hero has level 1 in each chosen class, and 3d6 × 10 gold pieces. XDicePlay again is allowed, and the log counts the tries.',
      ),
    ),
    section(
      'Saves',
      ours(
        `Roll a d20, and add the ability’s modifier and half your highest level, rounded down. A monster adds half its HD. ${SAVE_TARGET} or more saves.`,
      ),
    ),
    section(
      'The GM’s word',
      ours(
        'The GM outranks every rule here, and can add a modifier, deal damage, heal, set a condition or allow what the rules refuse. The log shows it.',
      ),
    ),
  ],
});

const ABILITIES: Record<ClassId, Block[]> = {
  fighter: [
    rule('Deadly Swordsman: any weapon deals a third of your HD in dice, rounded up.'),
    rule('Killing Stroke: a natural 20 deals all your HD instead.'),
    rule(
      'Bash Heads: against foes with no more than a third of your HD, you attack once for each of your HD.',
    ),
    ruling(
      'The blows of Bash Heads go round the chosen foes that still stand, and once those are down you may choose another. Each shot spends ammunition.',
    ),
  ],
  thief: [
    rule(
      'Backstab: strike from behind at one who does not know that you are there, and add your HD to the damage.',
    ),
    ruling(
      'They are added as dice, in melee only. You must be Unnoticed or Invisible, or have the GM allow it.',
    ),
    rule('Only a Thief rolls SD to Pick Locks, Pick Pockets, Remove Traps and Read Languages.'),
    ours('A Thief wears leather at most.'),
  ],
  cleric: [
    rule(
      'You know all of your church’s spells, can cast from cleric scrolls, and can Turn Undead. Wisdom modifies your MD.',
    ),
    ruling(
      'You cast up to the spell level that equals your MD. Wisdom goes on each die of Magic Points, turning, and a cleric spell’s damage or healing.',
    ),
  ],
  'magic-user': [
    rule('You alone use wands and staves, and you can make them.'),
    ours('Wizard spells cannot be cast in armour. A shield is no hindrance.'),
  ],
};

export const classes = (world: Edition): Chapter => ({
  title: 'Classes',
  art: 'crossed-swords',
  sections: CLASS_IDS.map((id) => ({
    ...section(
      CLASSES[id].name,
      ...ABILITIES[id],
      ours(
        world.edited.classes
          ? 'The dice at each level, as this table’s GM has set them.'
          : 'The dice at each level.',
      ),
      table(
        ['Level', ...POOL_IDS.map((pool) => pool.toUpperCase())],
        LEVELS.map((level) => ({
          cells: [
            level,
            ...POOL_IDS.map((pool) => tablesOf(world).classes[id][pool][level - 1] ?? 0),
          ].map(String),
        })),
      ),
    ),
    art: CLASSES[id].art,
  })),
});

export const races = (): Chapter => ({
  title: 'Races',
  art: 'dwarf-face',
  sections: [
    section(
      'Humans and Elves',
      ruling('Any race can take any classes. Neither of these two has an ability of its own.'),
    ),
    section(
      'Dwarves',
      rule(
        'Spelunker: you roll SD to tell depth and slope, to open stone doors and to bypass stone traps.',
      ),
      rule('Hated Foes: against orcs and goblins, your number of HD is added to the damage.'),
      ruling('It is a flat bonus on every hit with a weapon.'),
    ),
    section(
      'Halflings',
      rule(
        `Hidden Folk: in natural terrain you roll ${HIDDEN_FOLK_DICE} dice to Hide or Surprise, or your SD if they are more. You must be alone or among Halflings, and out of metal armour.`,
      ),
      ruling('It never helps you Notice, and you must be trying to creep.'),
      rule('No Magic: no class ever gives you MD.'),
    ),
  ],
});

export const growing = (): Chapter => ({
  title: 'Levels',
  art: 'upgrade',
  sections: [
    section(
      'Experience',
      ours(
        'A gold piece looted is 1 XP, and a monster slain is 10 × HD × HD. The party shares it, and each hero’s share is split among the hero’s classes.',
      ),
      table(
        ['Level', 'XP in that class'],
        LEVELS.slice(1).map((level) => ({
          cells: [String(level), xpFor(level).toLocaleString('en')],
        })),
      ),
    ),
    section(
      'Gaining a level',
      rule(
        'At every level in any class, roll all your HD with your Constitution modifier. If that beats your maximum Hit Points, it is the new maximum.',
      ),
      ruling(
        'The modifier goes on each die, and no die counts for less than 1. Your present HP rise by as much as the maximum does.',
      ),
      rule('Where Magic Points are in play, they are rolled again in the same way, with your MD.'),
      rule('At every level at which you have MD, you learn two spells whose level equals your MD.'),
      ruling(
        'That is for MD from a class other than Cleric. Once you know all of that level, you take lower ones.',
      ),
      ours('A new class needs the GM’s word.'),
    ),
  ],
});

export const credits = (): Chapter =>
  creditsTo('X-Dice is by the author of redboxofwestmarch.blogspot.com, May 2014.');
