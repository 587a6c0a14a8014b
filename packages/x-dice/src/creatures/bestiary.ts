import { blueprint } from './blueprint.ts';

export const BESTIARY = [
  blueprint(
    { id: 'goblin', name: 'Goblin', art: 'goblin', color: 0, summary: 'Brave in a crowd.' },
    {
      kind: 'monster',
      title: 'Goblin, 1 HD',
      hd: 1,
      ac: 12,
      strength: 0,
      hp: 4,
      weapon: { name: 'Knife', art: 'plain-dagger', damage: '1d4' },
    },
  ),
  blueprint(
    { id: 'orc', name: 'Orc', art: 'orc-head', color: 0, summary: 'Brave without one.' },
    {
      kind: 'monster',
      title: 'Orc, 2 HD',
      hd: 2,
      ac: 13,
      strength: 0,
      hp: 8,
      weapon: { name: 'Axe', art: 'battle-axe', damage: '1d8' },
    },
  ),
];
