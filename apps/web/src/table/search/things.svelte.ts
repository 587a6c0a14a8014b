import { cellCentre } from '@dodeca/maps';
import { type Contents, type CreatureView, isFoe, type Side } from '@dodeca/protocol';
import Layers from '@lucide/svelte/icons/layers';
import Plus from '@lucide/svelte/icons/plus';
import Skull from '@lucide/svelte/icons/skull';
import StickyNote from '@lucide/svelte/icons/sticky-note';
import User from '@lucide/svelte/icons/user';
import { tick } from 'svelte';
import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
import { useSelection } from '../../map/selection.svelte.ts';
import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { MenuItem } from '../../ui/menu-item.ts';
import { usePanels } from '../frame/panels.svelte.ts';
import { useBookmark } from '../story/bookmark.svelte.ts';

const KINDS: Record<Side, string> = {
  party: 'Party',
  allies: 'Ally',
  neutral: 'Neutral',
  foes: 'Monster',
};

interface Things {
  /** What lies in them is fetched, for the GM alone. */
  readonly otherScenes: 'asked' | 'known' | 'unknown';
  all(): MenuItem[];
  /** Whether a page is among them, by its pin on a map. */
  hasPinOf(page: string): boolean;
}

/** For a component as it starts: the creatures, scenes and notes that this seat knows of. */
export function useThings(): Things {
  const [top, desk, panels] = [useTabletop(), useMapDesk(), usePanels()];
  const [selection, bookmark] = [useSelection(), useBookmark()];

  let contents = $state.raw<Contents>({ creatures: [], notes: [] });
  let otherScenes = $state<Things['otherScenes']>(top.gm ? 'asked' : 'known');
  if (top.gm)
    void top.session.api.contents(top.session.pass).then((reply) => {
      if (reply.ok) contents = reply.body;
      otherScenes = reply.ok ? 'known' : 'unknown';
    });

  function showCreature(id: string): void {
    const at = top.table.tokens[id];
    panels.bringUp('Map');
    if (top.gm) selection.ids = [id];
    if (top.table.creatures[id]?.sheet) panels.read(id);
    if (at) desk.map?.centreOn(cellCentre(at));
    // Its ring shows which one is meant, and the arrows then move it.
    const token = (): HTMLElement | null => document.querySelector(`[data-creature="${id}"]`);
    void tick().then(() => token()?.focus({ preventScroll: top.table.scene !== null }));
  }

  function showNote(id: string): void {
    const { scene } = top.table;
    const note = scene?.notes[id];
    if (!note) return;
    desk.map?.centreOn(note.at);
    if (note.passage) {
      bookmark.turnTo(id);
      panels.show('story');
    } else panels.openPage(note.page);
  }

  async function goTo(scene: string, then?: () => void): Promise<void> {
    if (!(await top.send({ type: 'open-scene', scene })).ok) return;
    // A new scene drops the selection and frames itself, which must come first.
    await tick();
    then?.();
  }

  const creatureItem = (creature: CreatureView): MenuItem => ({
    id: creature.id,
    label: creature.trueName ? `${creature.name} (${creature.trueName})` : creature.name,
    detail: [KINDS[creature.side], creature.health.word].filter(Boolean).join(', '),
    icon: isFoe(creature) ? Skull : User,
    choose: () => showCreature(creature.id),
  });

  function all(): MenuItem[] {
    const { scenes = {}, bestiary = [] } = top.gm ?? {};
    const { scene, creatures } = top.table;
    const notes = scene?.notes ?? {};
    const elsewhere = (kind: keyof Contents, show: (id: string) => void): MenuItem[] =>
      contents[kind]
        .filter(({ id, scene: where }) => where !== scene?.id && !creatures[id])
        .map(({ id, name, scene: where }) => ({
          id: `${where} ${id}`,
          label: name,
          detail: `${kind === 'notes' ? 'Note' : 'Creature'} in ${scenes[where]?.name ?? ''}`,
          icon: kind === 'notes' ? StickyNote : Skull,
          choose: () => void goTo(where, () => show(id)),
        }));
    return [
      ...top.everyone.map(creatureItem),
      ...Object.entries(scenes).map(([id, { name }]) => ({
        id: `scene ${id}`,
        label: name,
        detail: 'Scene',
        icon: Layers,
        choose: () => void goTo(id, () => panels.bringUp('Map')),
      })),
      ...Object.entries(notes).map(([id, { title }]) => ({
        id: `${scene?.id ?? ''} ${id}`,
        label: title,
        detail: 'Note on this map',
        icon: StickyNote,
        choose: () => showNote(id),
      })),
      ...elsewhere('creatures', showCreature),
      ...elsewhere('notes', showNote),
      ...bestiary.map(({ id, name }) => ({
        id: `place ${id}`,
        label: `Place ${name}`,
        detail: 'From the bestiary, hidden',
        icon: Plus,
        choose: () =>
          void top.send({
            type: 'place',
            monster: id,
            count: 1,
            hidden: true,
            at: desk.spotFor(scene?.layout),
          }),
      })),
    ];
  }

  return {
    all,
    hasPinOf: (page) =>
      [...Object.values(top.table.scene?.notes ?? {}), ...contents.notes].some(
        (pin) => pin.page === page,
      ),
    get otherScenes() {
      return otherScenes;
    },
  };
}
