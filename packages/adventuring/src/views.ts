import type { Ability } from './abilities/ability.ts';
import type { AbilityView } from './abilities/view.ts';
import type { SheetView } from '@dodeca/protocol';
import type { Timer } from './effects/looks.ts';
import type { PackView } from './gear/pack-view.ts';
import type { Authored, MonstersView } from './monsters/own-monsters.ts';
import type { TradeView } from './trade/trade-view.ts';

// As much of a game's views as the shared screens read.

export interface WorldInView<Options = Record<string, boolean>, Monster = Authored> {
  options: Options;
  clock: number;
  trade: TradeView;
  /** The GM's alone. */
  monsters: MonstersView<Monster> | null;
}

export interface AttackInView {
  id: string;
  name: string;
  art: string;
  /** Of its phase, where weapons differ in that. */
  mark?: string;
  /** Such as "5d12−1" and "2d6+1". */
  roll: string;
  damage: string;
  /** How many targets it can take. */
  most?: number;
  /** In a sentence or two. */
  traits?: string;
  usesLeft?: number;
  barred: string | null;
  why: string[];
}

export interface BodyInView extends SheetView {
  hp: number;
  maxHp: number;
  whyHp: string[];
  timers: Timer[];
  abilities?: AbilityView[];
}

export interface HeroInView<Saved = unknown> extends BodyInView {
  kind: 'hero';
  pack: PackView;
  casts: ReserveView | null;
  /** What goes into the hero's file. */
  saved: Saved;
}

export interface MonsterInView extends BodyInView {
  kind: 'monster';
  /** Its abilities as the editor has them. The GM's alone. */
  written?: Ability[];
  /** A hireling's. */
  pack?: PackView;
}

export type SheetInView = HeroInView | MonsterInView;

/** Something that a hero can do by class, race or training. */
export interface TalentView {
  name: string;
  art: string;
  text: string;
  /** Such as "Spell, learnt 2 times". */
  note: string;
}

/** What a caster has left to cast with. */
export interface ReserveView {
  name: string;
  left: number;
  most: number;
  barred: string | null;
  why: string[];
}
