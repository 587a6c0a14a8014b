import type { CreatureId } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import type { ArmorId } from '../gear/armor.ts';
import { type ItemId, writeCount } from '../gear/items.ts';
import { type NumberId, writeNumber } from './numbers.ts';

export type Override =
  | { kind: 'healing'; from: number; to: number }
  | { kind: 'number'; number: NumberId; from: number; to: number }
  | { kind: 'damage'; index: number; attack: string; from: string; to: string }
  | { kind: 'item'; item: ItemId; from: number; to: number }
  | { kind: 'armor'; armor: ArmorId | null }
  | { kind: 'life'; dead: boolean };

/** The GM changed a sheet by hand. */
export interface Overridden {
  type: 'overridden';
  creature: CreatureId;
  override: Override;
}

export function writeOverride(sheet: Sheet, override: Override): void {
  switch (override.kind) {
    case 'healing':
      sheet.hp = override.to;
      return;
    case 'number':
      writeNumber(sheet, override.number, override.to);
      return;
    case 'damage': {
      const attack = sheet.kind === 'monster' && sheet.attacks[override.index];
      if (attack) attack.damage = override.to;
      return;
    }
    case 'item':
      if (sheet.kind === 'hero') writeCount(sheet.items, override.item, override.to);
      return;
    case 'armor':
      if (sheet.kind === 'hero') sheet.armor = override.armor;
      return;
    case 'life':
      sheet.dead = override.dead;
  }
}
