import type { SheetView as Titled } from '@dodeca/protocol';
import type { AttackView } from '../combat/attacks-view.ts';
import type { SkillsView } from '../exploring/skills-view.ts';
import type { PackView } from '../gear/pack-view.ts';
import type { MagicView } from '../magic/magic-view.ts';

export interface SheetView extends Titled {
  attacks: AttackView[];
  skills: SkillsView;
  /** Null for a monster. */
  pack: PackView | null;
  magic: MagicView | null;
}
