import type { Footing } from '@dodeca/protocol';
import { isListed, type Lot } from './lot.ts';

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

export function useOf(kit: { useOf(listed: string): Use | null }, { item }: Lot): Use | null {
  if (isListed(item)) return kit.useOf(item);
  if (item.face) return null;
  if (item.heals) return { kind: 'healing', formula: item.heals };
  return (item.power ?? item.weapon ?? item.armor ?? item.abilities)
    ? null
    : { kind: 'tool', spent: false };
}

export const remedyText = (remedy: Remedy): string =>
  remedy.kind === 'healing' ? `Heals ${remedy.formula}` : 'Ends a poisoning';

export function barToRemedy(remedy: Remedy, patient: Patient): string | null {
  const { name, footing, hurt, poisoned } = patient;
  if (footing === 'dead') return `${name} is dead.`;
  if (remedy.kind === 'healing') return hurt ? null : `${name} is unhurt.`;
  return poisoned ? null : `${name} is not poisoned.`;
}
