import type { Footing } from '@dodeca/protocol';
import { isListed, type Lot } from './lot.ts';
import { SUPPLY_IDS } from './supplies.ts';
import { ITEMS } from './items.ts';

export type Use =
  | { kind: 'healing'; formula: string }
  | { kind: 'antitoxin' }
  /** The GM says what comes of it. */
  | { kind: 'tool'; spent: boolean };

export type Remedy = Exclude<Use, { kind: 'tool' }>;

export interface Patient {
  name: string;
  footing: Footing;
  hurt: boolean;
  poisoned: boolean;
}

/** Null for what is used in some other way: fought with, worn, lit or filled. */
export function useOf({ item }: Lot): Use | null {
  if (!isListed(item)) {
    return item.heals ? { kind: 'healing', formula: item.heals } : { kind: 'tool', spent: false };
  }
  if (item === 'antitoxin') return { kind: 'antitoxin' };
  if (item === 'iron-spike') return { kind: 'tool', spent: true };
  const { bundle, light, loadWhenFull } = ITEMS[item];
  const isTool = SUPPLY_IDS.some((id) => id === item) && !(bundle ?? light ?? loadWhenFull);
  return isTool ? { kind: 'tool', spent: false } : null;
}

export const remedyText = (remedy: Remedy): string =>
  remedy.kind === 'healing' ? `Heals ${remedy.formula}` : 'Ends a poisoning';

export function barToRemedy(remedy: Remedy, patient: Patient): string | null {
  const { name, footing, hurt, poisoned } = patient;
  if (footing === 'dead') return `${name} is dead.`;
  if (remedy.kind === 'healing') return hurt ? null : `${name} is unhurt.`;
  return poisoned ? null : `${name} is not poisoned.`;
}
