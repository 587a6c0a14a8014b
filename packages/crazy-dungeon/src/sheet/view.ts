import type { SavedHero } from '../characters/saving.ts';
import type { Aptitudes } from '../checks/check.ts';
import type { Score } from '../creatures/scores.ts';
import type { ArmorId } from '../gear/armor.ts';
import type { PackView } from '../gear/pack-view.ts';
import type { IllusionView } from '../magic/illusion-view.ts';
import type { GrowthView } from '../ranks/view.ts';
import type { Timer } from '../time/timers.ts';

export interface ScoreView {
  id: Score;
  name: string;
  value: number;
}

export interface AttackView {
  id: string;
  name: string;
  art: string;
  mark: string;
  /** Such as "5d12−1". */
  roll: string;
  damage: string;
  /** How many targets it can take. */
  most: number;
  barred: string | null;
  why: string[];
}

export interface DefenceView {
  roll: string;
  /** Such as "Scale Mail −2". They count on every Dexterity roll. */
  penalties: string[];
  /** A monster's hide is no suit. */
  armor: { suit: string | null; stops: number } | null;
  art: string;
  why: string[];
}

/** A Move, a Power, a staff, a spell, or what a Role or race brings with it. */
export interface TalentView {
  name: string;
  art: string;
  text: string;
  /** Such as "Spell, learnt 2 times". */
  note: string;
}

export interface CastsView {
  left: number;
  most: number;
  barred: string | null;
  why: string[];
}

interface BodyView {
  /** Such as "Human Magic-User · Rank 1". */
  title: string;
  hp: number;
  maxHp: number;
  whyHp: string[];
  scores: ScoreView[];
  attacks: AttackView[];
  defence: DefenceView;
  aptitudes: Aptitudes;
  timers: Timer[];
}

export interface HeroView extends BodyView {
  kind: 'hero';
  rank: number;
  worn: ArmorId | null;
  pack: PackView;
  whyLoad: string[];
  casts: CastsView | null;
  /** For the GM to set; null for a hero who has none to use. */
  castsUsed: number | null;
  clawsUsed: number | null;
  talents: TalentView[];
  growth: GrowthView;
  /** What goes into the hero's file. */
  saved: SavedHero;
}

export interface MonsterView extends BodyView {
  kind: 'monster';
  challengeRank: number;
  illusion: IllusionView | null;
}

export type SheetView = HeroView | MonsterView;
