import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
import { useSelection } from '../../map/selection.svelte.ts';
import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
import { notices } from '../../ui/notices.svelte.ts';
import { usePanels } from '../frame/panels.svelte.ts';
import { TABLE_TOOLS } from '../frame/tools.ts';
import { usePageContext } from '../journal/fetching.svelte.ts';
import { useJournal } from '../journal/journal.svelte.ts';
import { type Cue, type CueButton, useRuleSet } from '../rule-set-ui.ts';
import { useBookmark } from './bookmark.svelte.ts';
import { TABLE_CUES, unable } from './cues.ts';

/** The buttons of one page. */
export interface Cueing {
  /** None until all that they depend on has come. */
  buttonsOf(verb: string, label: string, link: string): CueButton[];
  press(button: CueButton): void;
  point(button: CueButton, link: string): void;
}

/** These mean something on a map. */
const OF_THE_MAP = ['door', 'fight', 'reveal', 'leave'];

const warn = (text: string): void => notices.show({ text, tone: 'warning' });

/** For a component as it starts. `note` is the pin that the page is read by, if that is known. */
export function useCueing(page: string, read: () => { note?: string; text: string }): Cueing {
  const [top, desk, panels, rules] = [useTabletop(), useMapDesk(), usePanels(), useRuleSet()];
  const [bookmark, selection, journal] = [useBookmark(), useSelection(), useJournal()];
  const tools = [...rules.tools, ...TABLE_TOOLS].map(({ name }) => name);

  let cues = $state.raw<Record<string, Cue> | null>(null);
  if (top.gm)
    void rules
      .cues()
      .catch(() => ({}))
      .then((own) => (cues = { ...TABLE_CUES, ...own }));

  const { scene } = $derived(top.table);
  const passage = $derived.by(() => {
    const pins = Object.entries(scene?.notes ?? {}).filter(([, pin]) => pin.page === page);
    const [id, pin] = pins.find(([each]) => each === read().note) ?? pins[0] ?? [];
    return id && pin ? { ...pin, id } : null;
  });
  const isAdrift = $derived(
    !!top.gm && !passage && OF_THE_MAP.some((verb) => read().text.includes(`](${verb})`)),
  );
  const context = usePageContext(page, () => isAdrift);
  const elsewhere = $derived.by(() => {
    const pin = isAdrift ? context()?.pins.find((each) => each.scene !== scene?.id) : undefined;
    return pin && top.gm?.scenes[pin.scene]?.name;
  });

  return {
    buttonsOf(verb, label, link) {
      const awaited = verb === 'handout' ? !journal.loaded : isAdrift && !context();
      if (!cues || awaited) return [];
      const cue = Object.hasOwn(cues, verb) ? cues[verb] : undefined;
      const where = { scene, passage, elsewhere, link, pages: journal.own };
      const site = { ...where, tools, selected: selection.ids, panels, warn };
      return cue?.(label, top, site) ?? unable(label, `No kind of button is called “${verb}”.`);
    },
    press({ act, main }) {
      act?.();
      // A fight or another scene is to be seen on the map.
      if (main) panels.page = null;
      if (top.fight) bookmark.open = false;
    },
    point({ pointing, words }, link) {
      if (!pointing || !scene) return;
      desk.pointing = { ...pointing, scene: scene.id, page, note: passage?.id, link, words };
      [desk.mode, panels.page] = ['point', null];
    },
  };
}
