import { inHalves } from '@dodeca/adventuring/public';
import { RACES } from './races.ts';
import { ROLES } from './roles.ts';
import type { Hero, Monster, Sheet } from './sheet.ts';

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** "Ogre Fighter" */
export const heroKind = ({ race, role }: Hero): string => `${RACES[race].name} ${ROLES[role].name}`;

/** "Small Animal" */
export const monsterKind = ({ size, types }: Monster): string =>
  `${capitalised(size)} ${types.map(capitalised).join(' and ') || 'creature'}`;

export const titleOf = (sheet: Sheet): string =>
  sheet.kind === 'hero'
    ? `${heroKind(sheet)} · Rank ${inHalves(sheet.rank)}`
    : `${monsterKind(sheet)} · Challenge Rank ${sheet.challengeRank}`;
