import type { AttackTraits } from '@dodeca/adventuring/public';
import type { Dice } from '@dodeca/dice';
import type { Blueprint } from '@dodeca/engine';
import type { Monster, Sheet } from '../creatures/sheet.ts';
import { rollPool } from '../rolls/pool-roll.ts';

interface StatBlock extends Pick<
  Monster,
  'hd' | 'ac' | 'damage' | 'tags' | 'abilities' | keyof AttackTraits
> {
  sd?: number;
  attack?: string;
  /** Without it, each one that is placed rolls its HD. */
  hp?: number;
}

export interface Entry extends StatBlock {
  id: string;
  name: string;
  art: string;
  summary: string;
}

export const newMonster = ({
  sd = 1,
  attack = 'Attack',
  hp = 0,
  ...block
}: StatBlock): Monster => ({
  kind: 'monster',
  ...block,
  sd,
  attack,
  hp,
  maxHp: hp,
  dead: false,
  effects: {},
});

/** For a person who has been given no numbers. */
export const COMMONER = newMonster({
  hd: 1,
  hp: 3,
  ac: 10,
  attack: 'Fists',
  damage: '1d2',
  tags: [],
});

export function blueprintOf({ id, name, art, summary, ...block }: Entry): Blueprint<Monster> {
  const kind = [`${block.hd} HD`, ...block.tags].join(', ');
  return { id, name, art, color: 0, kind, summary, sheet: newMonster(block) };
}

/** In the bestiary, a maximum of 0 stands for an HD roll. */
export function withRolledHp(sheet: Sheet, dice: Dice): Sheet {
  if (sheet.kind !== 'monster' || sheet.maxHp > 0) return sheet;
  const hp = rollPool(sheet.hd, [], dice).total;
  return { ...sheet, hp, maxHp: hp };
}
