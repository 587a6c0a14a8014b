import { blueprint } from './blueprint.ts';

export const HEROES = [
  blueprint(
    { id: 'hild', name: 'Hild', art: 'barbute', color: 1, summary: 'A sword for hire, in chain.' },
    {
      kind: 'hero',
      title: 'Human Fighter 2',
      hd: 2,
      ac: 14,
      strength: 1,
      hp: 10,
      weapon: { name: 'Sword', art: 'broadsword', damage: '1d6' },
    },
  ),
  blueprint(
    { id: 'fenn', name: 'Fenn', art: 'elf-helmet', color: 2, summary: 'Light of foot and finger.' },
    {
      kind: 'hero',
      title: 'Elf Thief 1',
      hd: 1,
      ac: 13,
      strength: 0,
      hp: 5,
      weapon: { name: 'Dagger', art: 'plain-dagger', damage: '1d6' },
    },
  ),
];
