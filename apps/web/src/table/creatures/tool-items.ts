import type { CreatureView } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { RowItem } from '../../ui/menu-item.ts';
import type { Panels } from '../frame/panels.svelte.ts';
import type { RuleSetUi } from '../rule-set-ui.ts';

/** The ways from a creature into the rule set's tools, such as to the shop that it keeps. */
export const toolItems = (top: Tabletop, panels: Panels, creature: CreatureView): RowItem[] =>
  (top.ruleSet as RuleSetUi).tools.flatMap((tool) =>
    (tool.topicsOf?.(top, creature) ?? []).map(({ label, topic }) => ({
      label,
      icon: tool.icon,
      choose: () => ([panels.tool, panels.topic] = [tool.name, topic]),
    })),
  );
