import type { Blueprint } from '@dodeca/engine';
import type { Monster } from '../creatures/sheet.ts';
import { nameKey, type OwnMonster, type OwnMonsters } from '../monsters/own-monsters.ts';
import { pictureOf } from '../monsters/pictures.ts';
import { ABERRATIONS } from './aberrations.ts';
import { BEASTS } from './beasts.ts';
import { blueprintOf, type Entry } from './entry.ts';
import { FOLK } from './folk.ts';
import { MONSTROSITIES } from './monstrosities.ts';
import { OUTSIDERS } from './outsiders.ts';
import { PLANTS } from './plants.ts';
import { SUMMONED_ANIMALS } from './summons.ts';
import { UNDEAD } from './undead.ts';

/** The weakest first. */
export const ENTRIES: Entry[] = [
  BEASTS,
  SUMMONED_ANIMALS,
  FOLK,
  UNDEAD,
  PLANTS,
  ABERRATIONS,
  OUTSIDERS,
  MONSTROSITIES,
]
  .flat()
  .sort((a, b) => a.challengeRank - b.challengeRank);

export const BESTIARY: Blueprint<Monster>[] = ENTRIES.map(blueprintOf);

function ownBlueprint(id: string, monster: OwnMonster): Blueprint<Monster> {
  const { flavour = '', picture, alias, ...block } = monster;
  const blueprint = blueprintOf({ ...block, id, art: pictureOf(monster), summary: flavour });
  return alias === undefined ? blueprint : { ...blueprint, alias };
}

/** A table's own monster takes the place of a built-in one of the same name. */
export function notReplaced<Named extends { name: string }>(
  builtIn: Named[],
  own: OwnMonsters,
): Named[] {
  const taken = new Set(Object.values(own).map(nameKey));
  return builtIn.filter((each) => !taken.has(nameKey(each)));
}

const kept = new WeakMap<OwnMonsters, Blueprint<Monster>[]>();

export function bestiaryOf(own: OwnMonsters): Blueprint<Monster>[] {
  const bestiary = kept.get(own) ?? [
    ...notReplaced(BESTIARY, own),
    ...Object.entries(own).map(([id, monster]) => ownBlueprint(id, monster)),
  ];
  kept.set(own, bestiary);
  return bestiary;
}
