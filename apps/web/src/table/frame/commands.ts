import BookOpenText from '@lucide/svelte/icons/book-open-text';
import History from '@lucide/svelte/icons/history';
import Pause from '@lucide/svelte/icons/pause';
import Search from '@lucide/svelte/icons/search';
import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
import { mapTools } from '../../map/tools/map-tools.ts';
import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { RowItem } from '../../ui/menu-item.ts';
import { type Tool, useRuleSet } from '../rule-set-ui.ts';
import { useBookmark } from '../story/bookmark.svelte.ts';
import { storyOf } from '../story/story.ts';
import { usePanels } from './panels.svelte.ts';
import { papersOf } from './papers.ts';
import { roomy, wide } from './screen.ts';
import { INVITATION, TABLE_TOOLS } from './tools.ts';

/** All that this seat can open, by kind. Each layout places them, and the search finds them all. */
export interface Commands {
  /** What the GM reaches for first. */
  lead: RowItem[];
  map: RowItem[];
  rareOnMap: RowItem[];
  /** The rule set's tools. */
  game: RowItem[];
  table: RowItem[];
  search: RowItem;
}

/** For a component as it starts. The function that it gives follows the table. */
export function useCommands(): () => Commands {
  const [top, desk, panels, bookmark] = [useTabletop(), useMapDesk(), usePanels(), useBookmark()];
  const { tools } = useRuleSet();

  const openers = (some: Tool[]): RowItem[] =>
    some
      .filter((tool) => tool.shownTo(top))
      .map(({ name, icon, keys }) => ({
        label: name,
        icon,
        keys,
        choose: () => (panels.tool = name),
      }));

  function story(): RowItem[] {
    const passages = storyOf(top.table.scene);
    const passage = passages.find(({ id }) => id === bookmark.passage) ?? passages[0];
    const { pile, left, latest } = panels;
    const inFront = pile[0] === 'story' && latest === left && !left.folded;
    const alone = papersOf(top, panels, bookmark).length === 1 && roomy.current && !left.folded;
    const on = bookmark.open && (!wide.current || inFront || alone);
    function choose(): void {
      bookmark.turnTo(passage?.id ?? null, !on);
      if (!on) panels.show('story');
    }
    return passage ? [{ label: 'Story', icon: BookOpenText, keys: 'S', on, choose }] : [];
  }

  function pause(): RowItem[] {
    const on = top.table.paused !== undefined;
    const choose = (): void => void top.send({ type: 'pause', on: !on });
    return top.gm ? [{ label: 'Pause', icon: Pause, keys: 'B', on, choose }] : [];
  }

  return () => {
    const { usual, rare } = mapTools(top, desk);
    const main = Object.keys(top.table.seats).length === 1;
    const replay = {
      label: top.gm ? 'Timeline and replay' : 'Replay',
      icon: History,
      choose: () => top.session.doors.lookBack(),
    };
    return {
      lead: [
        ...openers([INVITATION]).map((invite) => ({ ...invite, main })),
        ...story(),
        ...pause(),
      ],
      map: usual,
      rareOnMap: rare,
      game: openers(tools),
      table: [replay, ...openers(TABLE_TOOLS)],
      search: {
        label: 'Search',
        icon: Search,
        keys: 'Ctrl+K',
        choose: () => (panels.searching = true),
      },
    };
  };
}
