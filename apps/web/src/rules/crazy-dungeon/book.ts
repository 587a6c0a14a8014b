import type { Book } from '@dodeca/adventuring/public';
import { ruleBook, USUAL_OPTIONS, type WorldView } from '@dodeca/crazy-dungeon/public';

export const bookOf = (world: unknown): Book => ({
  title: 'Crazy Dungeon, 7th edition',
  examples: 'tie, sling, Boost',
  chapters: ruleBook((world as WorldView | null)?.options ?? USUAL_OPTIONS),
});
