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

/** The controls on screen that name a key of their own. Digits only pick from a list. */
function keyedControls(): MenuItem[] {
  const controls = document.querySelectorAll<HTMLElement>(
    'button[aria-keyshortcuts]:enabled:not([inert] *), :is(input, textarea)[aria-keyshortcuts]',
  );
  return [...controls].flatMap((control) => {
    const keys =
      control.getAttribute('aria-keyshortcuts')?.replace(/^.$/, (key) => key.toUpperCase()) ?? '';
    const label = (control.getAttribute('aria-label') ?? control.innerText).replace(/\s+/g, ' ');
    const choose = (): void => {
      if (control instanceof HTMLButtonElement) control.click();
      else control.focus();
    };
    return /\d/.test(keys) ? [] : { label: label.trim(), keys, choose };
  });
}

/** For a component as it starts. The function gives every command that this seat has now. */
export function useAllCommands(): () => MenuItem[] {
  const [top, selection, commands] = [useTabletop(), useSelection(), useCommands()];
  const around = { top, desk: useMapDesk(), panels: usePanels(), choices: useChoices() };

  return () => {
    const { lead, map, rareOnMap, game, table } = commands();
    const { creatures } = selection;
    const detail = listOf(creatures.map(({ name }) => name));
    const onSelection =
      creatures.length > 0 ? creatureItems(around, creatures, { hiding: true }) : [];
    const onMap = [...map, ...rareOnMap].map((tool) => ({
      ...tool,
      choose() {
        around.panels.showMap?.();
        tool.choose();
      },
    }));
    const all = [
      ...onSelection.map((item) => ({ ...item, detail })),
      ...lead,
      ...keyedControls(),
      ...game,
      ...onMap,
      ...table,
      ...listedCommands(),
    ].filter(({ disabled }) => !disabled);
    return all
      .filter(
        (item, at) =>
          all.findIndex(({ label, detail }) => label === item.label && detail === item.detail) ===
          at,
      )
      .map((item) =>
        item.keys?.length === 1 && !shortcuts.on ? { ...item, keys: undefined } : item,
      );
  };
}
