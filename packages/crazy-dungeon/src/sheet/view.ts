import type { SavedHero } from '../characters/saving.ts';
import type { SkillsView } from '../checks/skills-view.ts';
import type { Score } from '../creatures/scores.ts';
import type { ArmorId } from '../gear/armor.ts';
import type { PackView } from '../gear/pack-view.ts';
import type { IllusionView } from '../magic/illusion-view.ts';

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
  barred: string | null;
}

export interface DefenceView {
  roll: string;
  /** Such as "Scale Mail −2". They count on every Dexterity roll. */
  penalties: string[];
  /** A monster's hide is no suit. */
  armor: { suit: string | null; stops: number } | null;
  art: string;
}

interface BodyView {
  /** Such as "Human Magic-User · Rank 1". */
  title: string;
  hp: number;
  maxHp: number;
  scores: ScoreView[];
  attacks: AttackView[];
  defence: DefenceView;
  skills: SkillsView;
}

export interface HeroView extends BodyView {
  kind: 'hero';
  rank: number;
  worn: ArmorId | null;
  pack: PackView;
  /** What goes into the hero's file. */
  saved: SavedHero;
}

export interface MonsterView extends BodyView {
  kind: 'monster';
  challengeRank: number;
  illusion: IllusionView | null;
}

export type SheetView = HeroView | MonsterView;
