import { type Book, searchBook, termsOf } from '@dodeca/adventuring/public';
import type { RuleFinder, Tool } from '../../../table/rule-set-ui.ts';

/** `bookOf` is given the view of the table's world, since the book follows its settings. */
export const finderIn =
  (bookOf: (world: unknown) => Book, tool: Tool): RuleFinder =>
  (top, panels, query) =>
    searchBook(bookOf(top.table.world).chapters, termsOf(query)).flatMap((chapter) =>
      chapter.sections.map(({ title }) => ({
        label: title,
        detail: `Rule, under ${chapter.title}`,
        icon: tool.icon,
        choose() {
          [panels.tool, panels.topic] = [tool.name, `${chapter.title}/${title}`];
        },
      })),
    );
