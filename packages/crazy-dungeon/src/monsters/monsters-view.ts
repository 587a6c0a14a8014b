import { ENTRIES, notReplaced } from '../bestiary/bestiary.ts';
import type { OwnMonster, OwnMonsters } from './own-monsters.ts';

/** The whole bestiary by id, in the form that the editor and the files use. */
export interface MonstersView {
  builtIn: Record<string, OwnMonster>;
  own: OwnMonsters;
}

const BUILT_IN = ENTRIES.map(({ id, art, summary, wears, ...block }) => {
  const attacks = block.attacks.map(({ art, ...attack }) => attack);
  return { id, name: block.name, monster: { ...block, attacks, flavour: summary, picture: art } };
});

export const monstersView = (own: OwnMonsters): MonstersView => ({
  builtIn: Object.fromEntries(notReplaced(BUILT_IN, own).map(({ id, monster }) => [id, monster])),
  own,
});
