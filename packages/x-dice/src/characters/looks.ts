import type { RaceId } from '../creatures/races.ts';

// Faces and names for each race. None of it bears on the rules.

const names = (list: string): string[] => list.split(' ');

export const RACE_LOOKS: Record<RaceId, { art: string; names: string[] }> = {
  human: {
    art: 'swordwoman',
    names: names('Aldous Berrit Cuthbert Edda Godric Isolde Joss Marta Osric Petra Ranulf Wynn'),
  },
  elf: {
    art: 'woman-elf-face',
    names: names('Aerin Caladh Eluned Faelan Ilyra Lirael Maelis Nimue Oriel Saeth Thessaly Vael'),
  },
  dwarf: {
    art: 'dwarf-face',
    names: names('Bruni Dagna Eyvind Frida Gunnar Halldis Ketil Orm Ragna Sigrun Torvald Ulfa'),
  },
  halfling: {
    art: 'hooded-assassin',
    names: names('Barley Clover Dobbin Hob Lettie Marigold Nob Odo Posy Sprig Tolly Wick'),
  },
};
