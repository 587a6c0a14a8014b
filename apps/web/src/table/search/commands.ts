import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
import { useSelection } from '../../map/selection.svelte.ts';
import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
import { listedCommands } from '../../ui/commands.svelte.ts';
import type { MenuItem } from '../../ui/menu-item.ts';
import { listOf } from '../../ui/words.ts';
import { creatureItems } from '../creatures/creature-items.ts';
import { useCommands } from '../frame/commands.ts';
import { usePanels } from '../frame/panels.svelte.ts';
import { shortcuts } from '../help/shortcuts.svelte.ts';
import { useChoices } from '../planning/choices.ts';
import { useErrands } from './errands.ts';
import { useKeyedControls } from './keyed-controls.ts';
import { keyOf } from './marker.svelte.ts';

/** The keys that do the same as some of the selection's commands. */
const selectionKeys = (onMap: boolean): Record<string, string | undefined> => ({
  'Damage or heal': 'D',
  Condition: 'K',
  Remove: onMap ? 'Delete' : undefined,
});

/** For a component as it starts. The function gives every command that this seat has now. */
export function useAllCommands(): () => MenuItem[] {
  const [top, selection, commands] = [useTabletop(), useSelection(), useCommands()];
  const around = { top, desk: useMapDesk(), panels: usePanels(), choices: useChoices() };
  const [keyedControls, errands] = [useKeyedControls(), useErrands()];

  return () => {
    const { lead, map, rareOnMap, game, table } = commands();
    const { creatures } = selection;
    const detail = listOf(creatures.map(({ name }) => name));
    const onSelection =
      creatures.length > 0 ? creatureItems(around, creatures, { hiding: true }) : [];
    const onMap = [...map, ...rareOnMap].map((tool) => ({
      ...tool,
      choose() {
        around.panels.bringUp('Map');
        tool.choose();
      },
    }));
    const keys = selectionKeys(top.table.scene !== null);
    const named = [
      ...onSelection.map((item) => ({ ...item, detail, keys: keys[item.label] })),
      ...lead,
    ];
    const later = [...game, ...onMap, ...table, ...errands(), ...listedCommands()];
    const taken = [...named, ...later].map(({ keys }) => keys);
    return [...named, ...keyedControls().filter(({ keys }) => !taken.includes(keys)), ...later]
      .filter(({ disabled }) => !disabled)
      .filter((item, at, all) => all.findIndex((each) => keyOf(each) === keyOf(item)) === at)
      .map((item) =>
        item.keys?.length === 1 && !shortcuts.on ? { ...item, keys: undefined } : item,
      );
  };
}
