import type {
  AttackInView,
  BodyInView,
  HeroInView,
  MonsterInView,
  TalentView,
} from '@dodeca/adventuring/public';
import type { SavedHero } from '../characters/saving.ts';
import type { Aptitudes } from '../exploring/check.ts';
import type { Project } from '../magic/project.ts';
import type { PoolId } from '../tables/class-tables.ts';

export interface PoolView {
  id: PoolId;
  name: string;
  dice: number;
  /** Such as "Fighter 3"; empty where no class gives it. */
  from: string;
}

export type AttackView = AttackInView;

interface BodyView extends BodyInView {
  pools: PoolView[];
  ac: { value: number; why: string[] };
  attacks: AttackView[];
  aptitudes: Aptitudes;
}

export interface HeroView extends BodyView, HeroInView<SavedHero> {
  kind: 'hero';
  spells: TalentView[];
  talents: TalentView[];
  project: Project | null;
  /** How many spells it has yet to learn, if any. */
  lessons?: number;
}

export interface MonsterView extends BodyView, MonsterInView {
  kind: 'monster';
  /** Its own, without its effects. */
  naturalAc: number;
  damage: string;
}

export type SheetView = HeroView | MonsterView;
