import {
  type Box,
  cellAt,
  clampInside,
  grown,
  holds,
  type LaidArea,
  type Layout,
  middleOf,
  type Point,
} from '@dodeca/maps';
import type { ActionOption, Answer, CreatureId, CreatureView, Spot } from '@dodeca/protocol';
import { createContext } from 'svelte';
import type { Mark } from '../drawing/marks/marks.ts';
import type { MapTool } from '../drawing/tool.ts';

export type MapMode =
  | 'select'
  | 'box'
  | 'ruler'
  | 'ping'
  | 'draw'
  | 'fog'
  | 'build'
  | 'fit'
  | 'point'
  | 'spot'
  | 'exit'
  | 'trigger'
  | 'area';

export interface MapHandle {
  zoomBy(factor: number): void;
  frame(): void;
  centreOn(at: Point): void;
  reveal(cell: Point): void;
  follow(cells: Point[]): void;
  inView(): Box;
}

/** Puts a label with these words where the map was clicked. */
export type Labelling = (text: string) => Promise<Answer>;

/** A place on the map is being chosen for a page. */
export interface Picking {
  hint: string;
  /** With null, none was. */
  take(spot: Spot | null): void;
}

/** An exit or a trigger whose form is open. */
export interface OpenMechanism {
  kind: 'exit' | 'trigger';
  scene: string;
  id: string;
  /** Of a trigger that has just been drawn. */
  outline?: Point[];
  /** It is being made from a door's menu. */
  forDoor?: boolean;
}

/** The GM is pointing at what a button of the story means. */
export interface Pointing {
  scene: string;
  page: string;
  /** Its pin. A page that has none in the scene gets one. */
  note?: string;
  link: string;
  /** On the button. */
  words: string;
  at: 'door' | 'monsters' | 'fight';
  chosen: string[];
  /** Where a fight puts the party. */
  place?: Point;
}

/** An area is being laid to pick an option's targets. */
export interface Laying {
  actor: CreatureId;
  option: ActionOption;
  /** Those who can be picked. */
  among(): CreatureView[];
  /** On the button that takes them. */
  confirm: string;
  /** Gives false if they were not taken. */
  take(targets: CreatureId[], area: LaidArea): unknown;
}

/** What this browser's user has in hand or open, to work on the map with. */
export class MapDesk {
  mode = $state<MapMode>('select');
  /** Set by the bar of a mode that has choices. */
  tool = $state.raw<MapTool | null>(null);
  snapping = $state(true);
  map = $state.raw<MapHandle>();
  labelling = $state.raw<Labelling | null>(null);
  /** It counts only in the mode `spot`. */
  picking: Picking | null = null;
  /** Where a link has just led. */
  spot = $state.raw<Spot | null>(null);
  mechanism = $state.raw<OpenMechanism | null>(null);
  /** Of an exit that is being made, until the other is placed. */
  firstEnd = $state.raw<{ scene: string; at: Point } | null>(null);
  /** The trigger that the next area is for. */
  redrawing = $state<string | null>(null);
  /** The GM's moves spring no trigger. */
  lifting = $state(false);
  /** Those that were last moved in this browser. */
  moved = $state.raw<CreatureId[]>([]);
  /** It counts only in the mode `point`. */
  pointing = $state.raw<Pointing | null>(null);
  /** It counts only in the mode `area`, which without it selects. */
  laying = $state.raw<Laying | null>(null);
  /** What the tool in hand shows between strokes. */
  marks = $state.raw<Mark[]>([]);
  /** Whose tokens are being dressed. */
  dressing = $state.raw<CreatureId[]>([]);
  /** Who is being given an alias. */
  masking = $state<CreatureId | null>(null);
  /** What the next paste makes copies of. */
  copied: CreatureId[] = [];
  /** On a phone, the list of scenes is a dialog. */
  listing = $state(false);

  /** Opens the editor of a page, or of a new one for a spot. Set by the table. */
  writeNote: (note: string | Spot) => void = () => undefined;

  /** Where monsters are to be placed, if their usual place is out of view. */
  spotFor(layout: Layout | undefined): Point | undefined {
    const view = this.map?.inView();
    if (!view || !layout || holds(grown(view, 2), layout.starts.foes)) return undefined;
    return clampInside(layout, cellAt(middleOf(view)));
  }

  /** Keeps a tool in hand for as long as the calling component lives. */
  hold(tool: () => MapTool): void {
    $effect(() => {
      this.tool = tool();
      return () => (this.tool = null);
    });
  }
}

export const [useMapDesk, provideMapDesk] = createContext<MapDesk>();
