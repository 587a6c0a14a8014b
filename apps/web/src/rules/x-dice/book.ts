import { type Book, withHouseGear } from '@dodeca/adventuring/public';
import { ABILITY_TERMS, kitFor, ruleBook, type WorldView } from '@dodeca/x-dice/public';

export function bookOf(view: unknown): Book {
  const world = view as WorldView | null;
  const book = ruleBook(world);
  if (!world) return book;
  return {
    ...book,
    chapters: withHouseGear(book.chapters, kitFor(world.edited), ABILITY_TERMS, world.trade.house),
  };
}
