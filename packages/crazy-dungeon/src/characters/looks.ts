// Faces and names for each race. None of it bears on the rules.
import type { RaceId } from '../creatures/races.ts';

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
