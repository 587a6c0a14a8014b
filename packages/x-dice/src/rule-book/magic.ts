import {
  type Block,
  type Chapter,
  houseRule,
  optionAt,
  ours,
  rule,
  ruling,
  section,
  table,
} from '@dodeca/adventuring/public';
import { OPTIONS, type Options } from '../settings/options.ts';
import { isOurs } from '../spells/lists.ts';
import { type Spell, TRADITION_NAMES, TRADITIONS } from '../spells/spell.ts';
import { spellText } from '../spells/terms.ts';
import { type Edition, FLIGHT_ROUNDS, tablesOf } from '../tables/tables.ts';

type Setting = Edition & { options: Options };

export const spellcraft = (world: Setting): Chapter => ({
  title: 'Magic',
  art: 'spell-book',
  sections: [
    section(
      'Casting',
      rule('A spell that deals damage rolls all your MD or half of them, as it says.'),
      ruling(
        'Half is rounded up, and a wizard spell has no modifier. There are twice as many spell levels as in older games, so Sleep is of level 2.',
      ),
      ours(
        'One roll serves for all the targets, and one who saves takes half, rounded down. Where a spell needs judgement, it is paid for and the GM says what happens.',
      ),
      optionAt(OPTIONS.words.magicPoints, world.options.magicPoints),
      ruling(
        'Magic Points take Intelligence on each die, or Wisdom for a Cleric, or the better for one who is both.',
      ),
    ),
    section(
      'Scrolls',
      rule(
        'Anyone with MD, other than as a Cleric, can try a wizard scroll. Where a roll is needed, it is MD with Intelligence on each die, and a total of 1 or 2 is a catastrophe.',
      ),
      ruling(
        'A roll is needed when you do not know the spell. Cleric scrolls are for Clerics, with no roll.',
      ),
      ours(
        'In a catastrophe the scroll is lost, and you take 1d6 for every two spell levels, rounded up. A scroll costs no Magic Points, and works in armour.',
      ),
    ),
    section(
      'Wands and staves',
      ruling(
        'Each holds one spell and some charges. Only a Magic User uses or makes one, and the GM sets the price and the time.',
      ),
      ours(
        'It casts with its user’s MD, and crumbles with its last charge. You can put in it any spell that you know.',
      ),
    ),
    section(
      'Turn Undead',
      rule('A Cleric rolls MD on this table.'),
      ours(
        `It takes a turn, once in a fight. The weakest are reached first, until their HD add up to the roll. The turned flee for ${FLIGHT_ROUNDS} rounds.`,
      ),
      table(
        ['Undead', 'Turned on', 'Destroyed on'],
        tablesOf(world).turning.map(({ turn, destroy }, index) => ({
          cells: [`${index + 1} HD`, String(turn ?? 'Never'), String(destroy ?? 'Never')],
        })),
      ),
    ),
  ],
});

function listed(heading: Block, spells: Spell[]): Block[] {
  const rows = spells
    .toSorted((a, b) => a.level - b.level)
    .map((spell) => ({
      art: spell.art,
      cells: [spell.name, String(spell.level), `${spell.text} ${spellText(spell)}.`],
    }));
  return rows[0] ? [heading, table(['Spell', 'Level', 'What it does'], rows)] : [];
}

export const spellLists = (world: Setting): Chapter => ({
  title: 'Spells',
  art: 'magic-swirl',
  sections: TRADITIONS.map((tradition) => {
    const spells = tablesOf(world).spells[tradition];
    return section(
      `${TRADITION_NAMES[tradition]} spells`,
      ...listed(
        houseRule('The GM has added or changed these.'),
        spells.filter((spell) => !isOurs(spell)),
      ),
      ...listed(ours('The game has no list of its own.'), spells.filter(isOurs)),
    );
  }),
});
