import type { Blueprint } from '@dodeca/engine';
import type { Monster, StatBlock } from '../creatures/sheet.ts';
import { monsterKind } from '../creatures/traits.ts';
import { withVeil } from '../monsters/veils.ts';

export interface Entry extends StatBlock {
  id: string;
  art: string;
  summary: string;
}

export const newMonster = (block: Omit<StatBlock, 'name'>): Monster => ({
  kind: 'monster',
  ...block,
  maxHp: block.hp,
  dead: false,
  effects: {},
});

export function blueprintOf({ id, name, art, summary, ...block }: Entry): Blueprint<Monster> {
  const attacks = block.attacks.map((attack) => withVeil(attack, name));
  const sheet = newMonster({ ...block, attacks });
  const kind = `${monsterKind(sheet)}, Challenge Rank ${sheet.challengeRank}`;
  return { id, name, art, color: 0, kind, summary, sheet };
}

/** For a person who has been given no numbers. */
export const COMMONER = newMonster({
  types: [],
  size: 'medium',
  challengeRank: 0,
  scores: { strength: 2, dexterity: 2, mind: 2, spirit: 2 },
  hp: 4,
  armor: 0,
  attacks: [{ name: 'Fists', damage: '1d3', class: 'melee', art: 'fist' }],
});
