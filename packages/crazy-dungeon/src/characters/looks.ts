// Faces, colours and names for heroes. None of it bears on the rules.
import type { Portrait } from '@dodeca/protocol';
import type { RaceId } from '../creatures/races.ts';

export type Looks = Omit<Portrait, 'side'>;

/** A colour's number is its place here, from 1. */
export const COLOR_NAMES = ['Moss', 'Teal', 'Amber', 'Blue', 'Plum', 'Slate'];

/** Each with the races that it is suggested for. Anyone may take any. */
export const FACES: { art: string; name: string; races: RaceId[] }[] = [
  { art: 'swordwoman', name: 'Swordswoman', races: ['human'] },
  { art: 'barbarian', name: 'Barbarian', races: ['human'] },
  { art: 'wizard-face', name: 'Wizard', races: ['human'] },
  { art: 'witch-face', name: 'Witch', races: ['human', 'goblin'] },
  { art: 'monk-face', name: 'Monk', races: ['human'] },
  { art: 'nun-face', name: 'Nun', races: ['human'] },
  { art: 'viking-head', name: 'Raider', races: ['human'] },
  { art: 'dwarf-face', name: 'Longbeard', races: ['human'] },
  { art: 'visored-helm', name: 'Knight', races: ['human'] },
  { art: 'bandit', name: 'Bandit', races: ['human'] },
  { art: 'woman-elf-face', name: 'Sylvan', races: ['sylvan'] },
  { art: 'elf-helmet', name: 'Warden', races: ['sylvan'] },
  { art: 'fairy', name: 'Fairy', races: ['sylvan'] },
  { art: 'hooded-figure', name: 'Wanderer', races: ['sylvan', 'wrave'] },
  { art: 'goblin-head', name: 'Goblin', races: ['goblin'] },
  { art: 'bad-gnome', name: 'Trickster', races: ['goblin', 'imp'] },
  { art: 'devil-mask', name: 'Wrave', races: ['wrave'] },
  { art: 'warlock-hood', name: 'Warlock', races: ['wrave'] },
  { art: 'horned-helm', name: 'Horned helm', races: ['wrave'] },
  { art: 'ogre', name: 'Ogre', races: ['ogre'] },
  { art: 'orc-head', name: 'Tusks', races: ['ogre'] },
  { art: 'troll', name: 'Brute', races: ['ogre'] },
  { art: 'imp-laugh', name: 'Grinning imp', races: ['imp'] },
  { art: 'imp', name: 'Winged imp', races: ['imp'] },
];

const names = (list: string): string[] => list.split(' ');

export const RACE_LOOKS: Record<RaceId, { art: string; names: string[] }> = {
  human: {
    art: 'swordwoman',
    names: names('Ash Bram Corin Dell Emery Hale Jory Maren Perrin Quill Rowan Tamsin'),
  },
  sylvan: {
    art: 'woman-elf-face',
    names: names('Alder Bryony Fennel Ilex Larkin Linden Myrtle Sorrel Tansy Vetch Willow Yarrow'),
  },
  goblin: {
    art: 'goblin-head',
    names: names('Bix Crick Dreg Fidget Gribble Jinks Mott Nettle Pock Skiv Tack Wizzle'),
  },
  wrave: {
    art: 'devil-mask',
    names: names('Azrel Cinder Drezz Ember Ishka Kael Morrow Nyx Raveth Sable Vesper Zareth'),
  },
  ogre: {
    art: 'ogre',
    names: names('Bolga Drum Gorse Grunna Hodd Krag Lumm Mogg Olga Rumble Thudd Ugga'),
  },
  imp: {
    art: 'imp-laugh',
    names: names('Blip Char Fizz Flick Itch Kip Mite Pip Scorch Smudge Tizzy Zik'),
  },
};
