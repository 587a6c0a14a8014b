import type { Tool } from '../../session/rule-set-ui.ts';

export const timeTools: Tool[] = [];
