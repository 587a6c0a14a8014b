import BookOpen from '@lucide/svelte/icons/book-open';
import type { Tool } from '../../../table/rule-set-ui.ts';
import type { AdventureUi } from '../adventure.ts';

export const ruleBookTool: Tool = {
  name: 'Rule book',
  icon: BookOpen,
  width: 980,
  paper: true,
  shownTo: () => true,
  load: () => import('./TableRuleBook.svelte'),
};

/** A game's book, to be read and to be searched. */
export const withBook = (book: AdventureUi['book']): Pick<AdventureUi, 'book' | 'ruleFinder'> => ({
  book,
  async ruleFinder() {
    const [{ bookOf }, { finderIn }] = await Promise.all([book(), import('./finder.ts')]);
    return finderIn(bookOf, ruleBookTool);
  },
});
