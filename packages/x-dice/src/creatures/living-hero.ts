import { refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { XDicePlay } from '../play.ts';
import type { Hero } from './sheet.ts';

export function livingHero(play: XDicePlay, id: CreatureId): { name: string; hero: Hero } {
  const { name, sheet } = play.creature(id);
  if (sheet.kind !== 'hero') refuse(`${name} is no hero.`);
  return sheet.dead ? refuse(`${name} is dead.`) : { name, hero: sheet };
}
