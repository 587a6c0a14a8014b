import type { Blueprint } from '@dodeca/engine';
import { type Choices, newHero } from './new-hero.ts';
import type { Hero } from './sheet.ts';
import { heroKind } from './titles.ts';

type ReadyMade = Omit<Blueprint<Hero>, 'kind' | 'sheet'> & { choices: Choices };

const READY_MADE: ReadyMade[] = [
  {
    id: 'brogg',
    name: 'Brogg',
    art: 'ogre',
    color: 1,
    summary: 'Stands in front, in scale mail, and settles things with an axe.',
    choices: {
      role: 'fighter',
      race: 'ogre',
      scores: { strength: 4, dexterity: 2, mind: 1, spirit: 1 },
      gold: 2,
      armor: 'scale-mail',
      items: { axe: 1, 'scale-mail': 1 },
      skills: [
        { skill: 'athletics', ranks: 2 },
        { skill: 'notice', ranks: 1 },
      ],
      move: 'critical-hit',
    },
  },
  {
    id: 'wren',
    name: 'Wren',
    art: 'woman-elf-face',
    color: 2,
    summary: 'Shoots before anyone else has moved, and seldom misses.',
    choices: {
      role: 'hunter',
      race: 'sylvan',
      scores: { strength: 2, dexterity: 4, mind: 1, spirit: 1 },
      gold: 16,
      armor: 'leather',
      items: { 'long-bow': 1, arrow: 10, leather: 1 },
      skills: [
        { skill: 'notice', ranks: 2 },
        { skill: 'survival', ranks: 1 },
      ],
      power: 'double-shot',
    },
  },
  {
    id: 'nix',
    name: 'Nix',
    art: 'goblin-head',
    color: 3,
    summary: 'Quick with a short sword up close and a sling from the back.',
    choices: {
      role: 'thief',
      race: 'goblin',
      scores: { strength: 2, dexterity: 3, mind: 2, spirit: 1 },
      gold: 11,
      armor: 'leather',
      items: { 'short-sword': 1, sling: 1, 'lead-bullet': 3, leather: 1, rope: 1 },
      skills: [
        { skill: 'stealth', ranks: 2 },
        { skill: 'sleight-of-hand', ranks: 1 },
        { skill: 'notice', ranks: 1 },
        { skill: 'bluff', ranks: 1 },
      ],
    },
  },
  {
    id: 'odo',
    name: 'Odo',
    art: 'wizard-face',
    color: 4,
    summary: 'Frail but nimble, with a sling and a surprisingly heavy staff.',
    choices: {
      role: 'magic-user',
      race: 'human',
      scores: { strength: 1, dexterity: 3, mind: 2, spirit: 2 },
      gold: 25,
      armor: null,
      items: { staff: 1, sling: 1, torch: 1 },
      skills: [
        { skill: 'notice', ranks: 1 },
        { skill: 'knowledge', topic: 'Magic', ranks: 3 },
        { skill: 'knowledge', topic: 'History', ranks: 2 },
        { skill: 'negotiate', ranks: 2 },
      ],
      staff: 'warlock',
      spells: ['burst', 'armor'],
    },
  },
];

export const HEROES: Blueprint<Hero>[] = READY_MADE.map(({ choices, ...template }) => {
  const sheet = newHero(choices);
  return { ...template, kind: heroKind(sheet), sheet };
});
