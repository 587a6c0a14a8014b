import type { Book } from '@dodeca/adventuring/public';
import {
  ownTalentsOf,
  ruleBook,
  USUAL_OPTIONS,
  withOwnEntries,
  type WorldView,
} from '@dodeca/crazy-dungeon/public';

export const bookOf = (world: unknown): Book => ({
  title: 'Crazy Dungeon, 7th edition',
  examples: 'tie, sling, Boost',
  chapters: withOwnEntries(
    ruleBook((world as WorldView | null)?.options ?? USUAL_OPTIONS),
    ownTalentsOf(world as WorldView | null),
  ),
});
