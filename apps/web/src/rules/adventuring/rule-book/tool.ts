import BookOpen from '@lucide/svelte/icons/book-open';
import type { Tool } from '../../../table/rule-set-ui.ts';

export const ruleBookTool: Tool = {
  name: 'Rule book',
  icon: BookOpen,
  width: 980,
  paper: true,
  shownTo: () => true,
  load: () => import('./TableRuleBook.svelte'),
};
