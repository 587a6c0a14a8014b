// Faces and colours for heroes. None of it bears on the rules.
import type { Portrait } from '@dodeca/protocol';
import { z } from 'zod';
import { wholeSchema } from '../schemas.ts';

export type Looks = Omit<Portrait, 'side'>;

/** A colour's number is its place here, from 1. */
export const COLOR_NAMES = ['Moss', 'Teal', 'Amber', 'Blue', 'Plum', 'Slate'];

/** Each with the races, of any game, that it is suggested for. Anyone may take any. */
export const FACES: { art: string; name: string; races: string[] }[] = [
  { art: 'swordwoman', name: 'Swordswoman', races: ['human'] },
  { art: 'barbarian', name: 'Barbarian', races: ['human'] },
  { art: 'wizard-face', name: 'Wizard', races: ['human'] },
  { art: 'witch-face', name: 'Witch', races: ['human', 'goblin'] },
  { art: 'monk-face', name: 'Monk', races: ['human'] },
  { art: 'nun-face', name: 'Nun', races: ['human'] },
  { art: 'viking-head', name: 'Raider', races: ['human'] },
  { art: 'dwarf-face', name: 'Longbeard', races: ['human', 'dwarf'] },
  { art: 'visored-helm', name: 'Knight', races: ['human'] },
  { art: 'bandit', name: 'Bandit', races: ['human'] },
  { art: 'woman-elf-face', name: 'Elf', races: ['sylvan', 'elf'] },
  { art: 'elf-helmet', name: 'Warden', races: ['sylvan', 'elf'] },
  { art: 'fairy', name: 'Fairy', races: ['sylvan', 'elf'] },
  { art: 'hooded-figure', name: 'Wanderer', races: ['sylvan', 'wrave', 'elf', 'halfling'] },
  { art: 'dwarf-helmet', name: 'Delver', races: ['dwarf'] },
  { art: 'hooded-assassin', name: 'Prowler', races: ['halfling'] },
  { art: 'goblin-head', name: 'Goblin', races: ['goblin'] },
  { art: 'bad-gnome', name: 'Trickster', races: ['goblin', 'imp', 'halfling'] },
  { art: 'devil-mask', name: 'Wrave', races: ['wrave'] },
  { art: 'warlock-hood', name: 'Warlock', races: ['wrave'] },
  { art: 'horned-helm', name: 'Horned helm', races: ['wrave'] },
  { art: 'ogre', name: 'Ogre', races: ['ogre'] },
  { art: 'orc-head', name: 'Tusks', races: ['ogre'] },
  { art: 'troll', name: 'Brute', races: ['ogre'] },
  { art: 'imp-laugh', name: 'Grinning imp', races: ['imp'] },
  { art: 'imp', name: 'Winged imp', races: ['imp'] },
];

export const colorSchema = wholeSchema(1, COLOR_NAMES.length);

export const faceSchema = z.enum(
  FACES.map(({ art }) => art),
  'is not one of the portraits',
);
