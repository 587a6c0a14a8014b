import { titled } from '@dodeca/adventuring/public';
import {
  MONSTER_FORMAT,
  PHASE_OF_CLASS,
  pictureOf,
  SCORE_IDS,
  SCORE_NAMES,
  type OwnMonster,
} from '@dodeca/crazy-dungeon/public';
import type { Codex } from '../../adventuring/monsters/codex.ts';

export const NEW_ATTACK = { name: 'Bite', damage: '1d6', class: 'melee' } as const;

export const codex: Codex<OwnMonster> = {
  format: MONSTER_FORMAT,
  blank: {
    name: '',
    types: [],
    size: 'medium',
    challengeRank: 1,
    scores: { strength: 2, dexterity: 2, mind: 1, spirit: 1 },
    hp: 8,
    armor: 0,
    attacks: [NEW_ATTACK],
  },
  rank: {
    name: 'Challenge Rank',
    short: 'Rank',
    of: ({ challengeRank }) => challengeRank,
    label: (rank) => `Rank ${rank}`,
  },
  typesOf: ({ types }) => types,
  kindOf: ({ size, types }) => `${titled(size)} ${titled(types.join(', '))}`.trim(),
  pictureOf,
  numbersOf: ({ hp, armor, scores }) => [
    { name: 'HP', short: 'HP', value: hp },
    { name: 'Armour', short: 'Armour', value: armor },
    ...SCORE_IDS.map((id) => ({
      name: SCORE_NAMES[id],
      short: SCORE_NAMES[id].slice(0, id === 'mind' ? 4 : 3),
      value: scores[id],
    })),
  ],
  attacksOf: ({ attacks }) =>
    attacks.map((each) => ({ ...each, mark: PHASE_OF_CLASS[each.class] })),
};
