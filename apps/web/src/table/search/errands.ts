import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
import { useSelection } from '../../map/selection.svelte.ts';
import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
import { go } from '../../shell/routes/router.svelte.ts';
import type { MenuItem } from '../../ui/menu-item.ts';
import { DICE_BUTTON, goToChat } from '../chat/reach.svelte.ts';
import { type PanelName, panelsOf } from '../frame/panel-list.ts';
import { usePanels } from '../frame/panels.svelte.ts';
import { useLogSight } from '../log/log-sight.svelte.ts';
import { canWrite } from '../journal/readers.ts';
import { useRuleSet } from '../rule-set-ui.ts';

/** What people look for in a panel, by words that are not in its name. */
const HOLDS: Partial<Record<PanelName, string>> = {
  Party: 'Panel, to add a hero',
  Monsters: 'Panel, with the bestiary',
  Scenes: 'Panel, to draw, generate or import a map',
  Journal: 'Panel, with the notes and handouts',
  People: 'Panel, with the players and their seats',
};

/** For a component as it starts. The function gives the panels, and commands whose buttons may be out of sight. */
export function useErrands(): () => MenuItem[] {
  const [top, desk, panels] = [useTabletop(), useMapDesk(), usePanels()];
  const [selection, sight, { ruleless }] = [useSelection(), useLogSight(), useRuleSet()];

  async function openTray(): Promise<void> {
    const button = await goToChat(panels, DICE_BUTTON);
    if (button?.getAttribute('aria-expanded') === 'false') button.click();
  }

  function searchLog(): void {
    sight.query ??= { words: '' };
    panels.bringUp('Log');
  }

  function showAll(): void {
    panels.bringUp('Map');
    desk.map?.frame();
  }

  return () => [
    ...panelsOf(top).map((name) => ({
      label: name,
      detail: HOLDS[name] ?? 'Panel',
      choose: () => panels.bringUp(name),
    })),
    ...(canWrite(top)
      ? [
          {
            label: 'Chat',
            detail: 'Say or roll something',
            keys: 'C',
            choose: () => void goToChat(panels),
          },
          { label: 'Dice tray', detail: 'Roll dice', choose: () => void openTray() },
          { label: 'New page', detail: 'A note in the journal', choose: () => panels.writePage() },
          { label: ruleless ? 'New hero' : 'Build a hero', choose: () => (panels.building = true) },
        ]
      : []),
    { label: 'Search the log', detail: 'Or filter it', choose: searchLog },
    { label: 'Show the whole map', disabled: !top.table.scene, choose: showAll },
    {
      label: 'Select all monsters',
      disabled: !top.gm || top.foes.length === 0,
      choose: () => (selection.ids = top.foes.map(({ id }) => id)),
    },
    {
      label: 'Add a person',
      detail: 'A name and a picture',
      disabled: !top.gm,
      choose: () => (panels.addingPerson = true),
    },
    {
      label: 'Deselect',
      disabled: selection.creatures.length === 0,
      choose: () => selection.clear(),
    },
    { label: 'Your tables', detail: 'Leave for the lobby', choose: () => go('/') },
  ];
}
