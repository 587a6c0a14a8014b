import BookOpen from '@lucide/svelte/icons/book-open';
import type { Tool } from '../../session/rule-set-ui.ts';

export const ruleBookTool: Tool = {
  name: 'Rule book',
  icon: BookOpen,
  width: 520,
  shownTo: () => true,
  load: () => import('./RuleBook.svelte'),
};
