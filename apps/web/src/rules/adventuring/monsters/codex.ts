import type { AttackTraits, Authored, MonsterFormat } from '@dodeca/adventuring/public';
import { createContext } from 'svelte';

/** How one game's monsters are listed, shown and written. */
export interface Codex<Monster extends Authored> {
  format: MonsterFormat<Monster>;
  blank: Monster;
  /** The number that says how dangerous one is. */
  rank: { name: string; short: string; of(monster: Monster): number; label(rank: number): string };
  typesOf(monster: Monster): string[];
  /** Such as "Small Animal". */
  kindOf(monster: Monster): string;
  pictureOf(monster: Monster): string;
  numbersOf(monster: Monster): { name: string; short: string; value: number | string }[];
  attacksOf(monster: Monster): (AttackTraits & { name: string; damage: string; mark?: string })[];
}

export const [useCodex, provideCodex] = createContext<Codex<Authored>>();
