import { counted, type CreatureView } from '@dodeca/protocol';
import { classesDue, TOP_LEVEL, xpFor, type ClassId, type HeroView } from '@dodeca/x-dice/public';
import { sheetOf } from '../x-table.ts';

export function heroOf(creature: CreatureView): HeroView['saved'] | null {
  const sheet = sheetOf(creature);
  return sheet?.kind === 'hero' && creature.footing !== 'dead' ? sheet.saved : null;
}

/** What a hero has earned and not yet taken, such as "A level to gain". */
export function owedTo(creature: CreatureView): string | null {
  const sheet = sheetOf(creature);
  if (sheet?.kind !== 'hero' || creature.footing === 'dead') return null;
  if (classesDue(sheet.saved).length > 0) return 'A level to gain';
  return sheet.lessons ? `${counted(sheet.lessons, 'spell')} to learn` : null;
}

/** "2,400 of 4,000 XP" */
export function progressOf({ levels, xp }: HeroView['saved'], id: ClassId): string {
  const level = levels[id] ?? 0;
  const figures = [xp[id] ?? 0, ...(level < TOP_LEVEL ? [xpFor(level + 1)] : [])];
  return `${figures.map((each) => each.toLocaleString('en')).join(' of ')} XP`;
}
