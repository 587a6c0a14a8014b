import { titled } from '@dodeca/adventuring/public';
import { MONSTER_FORMAT, pictureOf, poolText, type OwnMonster } from '@dodeca/x-dice/public';
import type { Codex } from '../../adventuring/monsters/codex.ts';

export const codex: Codex<OwnMonster> = {
  format: MONSTER_FORMAT,
  blank: { name: '', hd: 1, ac: 12, sd: 1, attack: 'Bite', damage: '1d6', tags: [] },
  rank: { name: 'Hit Dice', short: 'HD', of: ({ hd }) => hd, label: (hd) => `${hd} HD` },
  typesOf: ({ tags }) => tags,
  kindOf: ({ tags }) => titled(tags.join(', ')),
  pictureOf,
  numbersOf: ({ hd, hp, ac, sd = 1 }) => [
    { name: 'Hit Points', short: 'HP', value: hp ?? poolText(hd) },
    { name: 'Armour Class', short: 'AC', value: ac },
    { name: 'Skill Dice', short: 'SD', value: sd },
  ],
  attacksOf: (monster) => [{ ...monster, name: monster.attack ?? 'Attack' }],
};
