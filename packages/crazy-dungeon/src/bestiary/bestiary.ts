import type { Blueprint } from '@dodeca/engine';
import type { Monster } from '../creatures/sheet.ts';
import type { OwnMonsters } from '../monsters/own-monsters.ts';
import { BEASTS } from './beasts.ts';
import { blueprintOf } from './entry.ts';
import { FOLK } from './folk.ts';
import { SUMMONED_ANIMALS } from './summons.ts';
import { UNDEAD } from './undead.ts';

/** The weakest first. */
export const BESTIARY: Blueprint<Monster>[] = [...BEASTS, ...SUMMONED_ANIMALS, ...FOLK, ...UNDEAD]
  .sort((a, b) => a.challengeRank - b.challengeRank)
  .map(blueprintOf);

export const bestiaryOf = (_own: OwnMonsters): Blueprint<Monster>[] => BESTIARY;
