import { inHalves, titled } from '@dodeca/adventuring/public';
import { BOOST } from '../rule-numbers.ts';
import { RACES, type Size } from './races.ts';
import { type RoleId, ROLES } from './roles.ts';
import type { Score } from './scores.ts';
import type { Hero, Monster, MonsterType, Sheet } from './sheet.ts';

// What the rules ask about heroes and monsters alike.

export const sizeOf = (sheet: Sheet): Size =>
  sheet.kind === 'hero' ? RACES[sheet.race].size : sheet.size;

export const hasRole = (sheet: Sheet, role: RoleId): boolean =>
  sheet.kind === 'hero' && sheet.role === role;

export const hasType = (sheet: Sheet, type: MonsterType): boolean =>
  sheet.kind === 'monster' && sheet.types.includes(type);

/** Every formula rounds a half Rank down. */
export const wholeRank = ({ rank }: Hero): number => Math.floor(rank);

/** The id of a score's Boost among a creature's effects. */
export const boostId = (score: Score): string => `boost-${score}`;

/** As it stands now. Load, HP and skill ranks go by `sheet.scores`, which a Boost leaves alone. */
export const scoreOf = ({ scores, effects }: Sheet, score: Score): number =>
  scores[score] + (effects[boostId(score)] ? BOOST : 0);

/** "Ogre Fighter" */
export const heroKind = ({ race, role }: Hero): string => `${RACES[race].name} ${ROLES[role].name}`;

/** "Small Animal" */
export const monsterKind = ({ size, types }: Monster): string =>
  `${titled(size)} ${types.map(titled).join(' and ') || 'creature'}`;

export const titleOf = (sheet: Sheet): string =>
  sheet.kind === 'hero'
    ? `${heroKind(sheet)} · Rank ${inHalves(sheet.rank)}`
    : `${monsterKind(sheet)} · Challenge Rank ${sheet.challengeRank}`;
