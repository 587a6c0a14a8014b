import { type TalentView } from '@dodeca/adventuring/public';
import { CLASSES, classesOf, type ClassId } from '../creatures/classes.ts';
import { RACES, type RaceId } from '../creatures/races.ts';
import type { Hero } from '../creatures/sheet.ts';
import { HIDDEN_FOLK_DICE } from '../exploring/check.ts';
import { SKILLS, type Skill } from '../exploring/skills.ts';
import { poolText } from '../rolls/pool-roll.ts';
import { diceOf, isWizard } from '../rolls/pools.ts';
import type { PoolId } from '../tables/class-tables.ts';
import type { Edition } from '../tables/tables.ts';
import { inWords } from '@dodeca/protocol';

// What each class and race brings, with the hero's own numbers in it.

type Gift = Omit<TalentView, 'note'>;
type Pools = Record<PoolId, number>;

const skillsOf = (needs: Skill['needs']): string =>
  inWords(Object.values(SKILLS).flatMap((skill) => (skill.needs === needs ? skill.name : [])));

const CLASS_GIFTS: Record<ClassId, (pools: Pools) => Gift[]> = {
  fighter: ({ hd }) => [
    {
      name: 'Deadly Swordsman',
      art: 'broadsword',
      text: `Any weapon deals ${poolText(Math.ceil(hd / 3))}: a third of your HD.`,
    },
    {
      name: 'Killing Stroke',
      art: 'decapitation',
      text: `On a natural 20 it deals ${poolText(hd)}: all your HD.`,
    },
    {
      name: 'Bash Heads',
      art: 'skull-crack',
      text:
        hd < 3
          ? 'From 3 HD: an attack for each, on foes with a third as many.'
          : `${hd} attacks a round on foes of up to ${Math.floor(hd / 3)} HD.`,
    },
  ],
  thief: ({ hd }) => [
    {
      name: 'Backstab',
      art: 'backstab',
      text: `Unnoticed and from behind, a melee hit deals ${poolText(hd)} more.`,
    },
    { name: 'Thief Skills', art: 'lockpicks', text: `${skillsOf('thief')}.` },
  ],
  cleric: ({ md }) => [
    ...(md > 0
      ? [
          {
            name: 'Church Spells',
            art: 'prayer',
            text: `You know every cleric spell up to level ${md}. Wisdom goes on each die.`,
          },
          {
            name: 'Turn Undead',
            art: 'holy-symbol',
            text: `Once in a fight, roll ${md} MD to drive off or destroy the undead.`,
          },
        ]
      : []),
    { name: 'Cleric Scrolls', art: 'scroll-unfurled', text: 'You cast from them with no roll.' },
  ],
  'magic-user': () => [
    { name: 'Wands and Staves', art: 'fairy-wand', text: 'You can use them, and make your own.' },
  ],
};

const RACE_GIFTS: Partial<Record<RaceId, (pools: Pools) => Gift[]>> = {
  dwarf: ({ hd }) => [
    { name: 'Spelunker', art: 'cave-entrance', text: `${skillsOf('dwarf')}.` },
    {
      name: 'Hated Foes',
      art: 'orc-head',
      text: `+${hd} damage on every hit against orcs and goblins.`,
    },
  ],
  halfling: ({ sd }) => [
    {
      name: 'Hidden Folk',
      art: 'hidden',
      text: `${Math.max(sd, HIDDEN_FOLK_DICE)} dice to Hide or Surprise in natural terrain: alone or with Halflings, and not in metal.`,
    },
    { name: 'No Magic', art: 'cancel', text: 'You never gain Magic Dice.' },
  ],
};

const WIZARD_SCROLLS: TalentView = {
  name: 'Wizard Scrolls',
  art: 'tied-scroll',
  note: 'Magic Dice',
  text: 'For a spell that you do not know, roll MD: 2 or less is a catastrophe.',
};

export function talentViews(hero: Hero, world: Edition): TalentView[] {
  const pools = {
    hd: diceOf(hero, 'hd', world),
    sd: diceOf(hero, 'sd', world),
    md: diceOf(hero, 'md', world),
  };
  return [
    ...classesOf(hero.levels).flatMap((id) =>
      CLASS_GIFTS[id](pools).map((gift) => ({ ...gift, note: CLASSES[id].name })),
    ),
    ...(isWizard(hero, world) ? [WIZARD_SCROLLS] : []),
    ...(RACE_GIFTS[hero.race]?.(pools) ?? []).map((gift) => ({
      ...gift,
      note: RACES[hero.race].name,
    })),
  ];
}
