import type {
  AttackInView,
  BodyInView,
  HeroInView,
  MonsterInView,
  TalentView,
} from '@dodeca/adventuring/public';
import type { SavedHero } from '../characters/saving.ts';
import type { Aptitudes } from '../checks/check.ts';
import type { Score } from '../creatures/scores.ts';
import type { IllusionView } from '../magic/illusion-view.ts';
import type { GrowthView } from '../ranks/growth.ts';

export interface ScoreView {
  id: Score;
  name: string;
  value: number;
}

export type AttackView = AttackInView & Required<Pick<AttackInView, 'mark' | 'most'>>;

export interface DefenceView {
  roll: string;
  /** Such as "Scale Mail −2". They count on every Dexterity roll. */
  penalties: string[];
  /** A monster's hide is no suit. */
  armor: { suit: string | null; stops: number } | null;
  art: string;
  why: string[];
}

interface BodyView extends BodyInView {
  scores: ScoreView[];
  attacks: AttackView[];
  defence: DefenceView;
  aptitudes: Aptitudes;
}

export interface HeroView extends BodyView, HeroInView<SavedHero> {
  rank: number;
  worn: string | null;

  whyLoad: string[];
  /** For the GM to set; null for a hero who has none to use. */
  castsUsed: number | null;
  clawsUsed: number | null;
  talents: TalentView[];
  growth: GrowthView;
}

export interface MonsterView extends BodyView, MonsterInView {
  kind: 'monster';
  challengeRank: number;
  illusion: IllusionView | null;
}

export type SheetView = HeroView | MonsterView;
