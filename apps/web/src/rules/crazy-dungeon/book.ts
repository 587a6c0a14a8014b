import { type Book, withHouseGear } from '@dodeca/adventuring/public';
import {
  ABILITY_TERMS,
  kitFor,
  ownTalentsOf,
  ruleBook,
  USUAL_OPTIONS,
  withOwnEntries,
  type WorldView,
} from '@dodeca/crazy-dungeon/public';

export function bookOf(view: unknown): Book {
  const world = view as WorldView | null;
  const options = world?.options ?? USUAL_OPTIONS;
  const chapters = withOwnEntries(ruleBook(options), ownTalentsOf(world));
  return {
    title: 'Crazy Dungeon, 7th edition',
    examples: 'tie, sling, Boost',
    chapters: withHouseGear(chapters, kitFor(options), ABILITY_TERMS, world?.trade.house),
  };
}
