import { counted, type CreatureView } from '@dodeca/protocol';
import {
  classesDue,
  spellsOwed,
  TOP_LEVEL,
  xpFor,
  type ClassId,
  type HeroView,
} from '@dodeca/x-dice/public';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { sheetOf, worldOf } from '../x-table.ts';

export function heroOf(creature: CreatureView): HeroView['saved'] | null {
  const sheet = sheetOf(creature);
  return sheet?.kind === 'hero' && creature.footing !== 'dead' ? sheet.saved : null;
}

/** What a hero has earned and not yet taken, such as "A level to gain". */
export function owedTo(top: Tabletop, creature: CreatureView): string | null {
  const hero = heroOf(creature);
  if (!hero) return null;
  if (classesDue(hero).length > 0) return 'A level to gain';
  const { length } = spellsOwed(hero, worldOf(top));
  return length > 0 ? `${counted(length, 'spell')} to learn` : null;
}

/** "2,400 of 4,000 XP" */
export function progressOf({ levels, xp }: HeroView['saved'], id: ClassId): string {
  const level = levels[id] ?? 0;
  const figures = [xp[id] ?? 0, ...(level < TOP_LEVEL ? [xpFor(level + 1)] : [])];
  return `${figures.map((each) => each.toLocaleString('en')).join(' of ')} XP`;
}
