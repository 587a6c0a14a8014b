import { type MonstersView, viewOfMonsters } from '@dodeca/adventuring/public';
import { ENTRIES } from '../bestiary/bestiary.ts';
import type { OwnMonster, OwnMonsters } from './own-monsters.ts';

const BUILT_IN = ENTRIES.map(({ id, art, summary, wears, ...block }) => {
  const attacks = block.attacks.map(({ art, ...attack }) => attack);
  return { id, name: block.name, monster: { ...block, attacks, flavour: summary, picture: art } };
});

export const monstersView = (own: OwnMonsters): MonstersView<OwnMonster> =>
  viewOfMonsters<OwnMonster>(BUILT_IN, own);
