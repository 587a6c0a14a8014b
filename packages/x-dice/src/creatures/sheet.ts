import type { Footing, Health } from '@dodeca/protocol';

export interface Sheet {
  kind: 'hero' | 'monster';
  /** Such as "Human Fighter 1". */
  title: string;
  /** How many Hit Dice. */
  hd: number;
  /** Ascending. */
  ac: number;
  /** The modifier, from −1 to 1. */
  strength: number;
  hp: number;
  maxHp: number;
  weapon: { name: string; art: string; damage: string };
}

/** A hero's save against death is not played yet, so heroes always live through a fall. */
export function footing({ kind, hp }: Sheet): Footing {
  if (hp > 0) return 'standing';
  return kind === 'hero' ? 'unconscious' : 'dead';
}

function looks(sheet: Sheet): Omit<Health, 'points'> {
  const { hp, maxHp } = sheet;
  if (hp <= 0) return { word: footing(sheet) === 'dead' ? 'dead' : 'down', share: 0 };
  if (hp >= maxHp) return { word: 'unhurt', share: 1 };
  return hp * 2 > maxHp ? { word: 'hurt', share: 0.7 } : { word: 'badly hurt', share: 0.3 };
}

export function health(sheet: Sheet, exact: boolean): Health {
  const { hp: now, maxHp: most } = sheet;
  if (!exact) return { ...looks(sheet), points: null };
  return { word: looks(sheet).word, share: Math.max(0, now / most), points: { now, most } };
}
