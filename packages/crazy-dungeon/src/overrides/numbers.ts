// The numbers on a sheet that the GM can set.
import { SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { WRAVE_CLAW } from '../rule-numbers.ts';

export const NUMBER_IDS = [
  'hp',
  'max-hp',
  ...SCORE_IDS,
  'rank',
  'gold',
  'casts-used',
  'claws-used',
  'armor',
  'challenge-rank',
] as const;

export type NumberId = (typeof NUMBER_IDS)[number];

export interface Bounds {
  least: number;
  most: number;
  step: number;
}

const whole = (least: number, most: number): Bounds => ({ least, most, step: 1 });

export const AMOUNT = whole(1, 9999);
export const COUNT = whole(0, 999);
export const MODIFIER = whole(-99, 99);
export const SPAN = whole(1, 999);
const SCORE = whole(0, 20);

export const NUMBERS: Record<NumberId, Bounds & { name: string }> = {
  hp: { name: 'HP', ...whole(-9999, 9999) },
  'max-hp': { name: 'Maximum HP', ...whole(1, 9999) },
  strength: { name: SCORE_NAMES.strength, ...SCORE },
  dexterity: { name: SCORE_NAMES.dexterity, ...SCORE },
  mind: { name: SCORE_NAMES.mind, ...SCORE },
  spirit: { name: SCORE_NAMES.spirit, ...SCORE },
  rank: { name: 'Rank', least: 1, most: 99, step: 0.5 },
  gold: { name: 'Gold', ...whole(0, 999_999) },
  'casts-used': { name: 'Casts used', ...whole(0, 100) },
  'claws-used': { name: 'Claws used', ...whole(0, WRAVE_CLAW.casts) },
  armor: { name: 'Armour', ...whole(0, 99) },
  'challenge-rank': { name: 'Challenge Rank', ...whole(0, 99) },
};

/** Null for a number that this kind of creature does not have. */
export function readNumber(sheet: Sheet, id: NumberId): number | null {
  switch (id) {
    case 'hp':
      return sheet.hp;
    case 'max-hp':
      return sheet.maxHp;
    case 'rank':
    case 'gold':
      return sheet.kind === 'hero' ? sheet[id] : null;
    case 'casts-used':
      return sheet.kind === 'hero' && sheet.role === 'magic-user' ? sheet.castsUsed : null;
    case 'claws-used':
      return sheet.kind === 'hero' && sheet.race === 'wrave' ? sheet.clawsUsed : null;
    case 'armor':
      return sheet.kind === 'monster' ? sheet.armor : null;
    case 'challenge-rank':
      return sheet.kind === 'monster' ? sheet.challengeRank : null;
    default:
      return sheet.scores[id];
  }
}

export function writeNumber(sheet: Sheet, id: NumberId, value: number): void {
  switch (id) {
    case 'hp':
      sheet.hp = value;
      return;
    case 'max-hp':
      sheet.maxHp = value;
      return;
    case 'rank':
    case 'gold':
      if (sheet.kind === 'hero') sheet[id] = value;
      return;
    case 'casts-used':
      if (sheet.kind === 'hero') sheet.castsUsed = value;
      return;
    case 'claws-used':
      if (sheet.kind === 'hero') sheet.clawsUsed = value;
      return;
    case 'armor':
      if (sheet.kind === 'monster') sheet.armor = value;
      return;
    case 'challenge-rank':
      if (sheet.kind === 'monster') sheet.challengeRank = value;
      return;
    default:
      sheet.scores[id] = value;
  }
}
