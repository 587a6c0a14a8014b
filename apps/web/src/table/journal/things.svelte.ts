// What a page can link to or be pinned to, besides other pages.
import { cellCentre } from '@dodeca/maps';
import { type Spot, type Thing, thingAddress } from '@dodeca/protocol';
import { tick } from 'svelte';
import { type MapDesk, useMapDesk } from '../../map/board/map-desk.svelte.ts';
import { type Selection, useSelection } from '../../map/selection.svelte.ts';
import { type Tabletop, useTabletop } from '../../shell/connection/tabletop.svelte.ts';
import { notices } from '../../ui/notices.svelte.ts';
import { type Panels, usePanels } from '../frame/panels.svelte.ts';
import { type NamedThing, type RuleSetUi, type RuleThings, useRuleSet } from '../rule-set-ui.ts';

/** Long enough to find it by. */
const MARKED_MS = 4000;

const tellGone = (): void => notices.show({ text: 'That is not here any more.', tone: 'plain' });

class Things {
  readonly #top: Tabletop = useTabletop();
  readonly #desk: MapDesk = useMapDesk();
  readonly #panels: Panels = usePanels();
  readonly #selection: Selection = useSelection();
  readonly #rules: RuleSetUi = useRuleSet();
  #ofRules = $state.raw<RuleThings | null>(null);
  #elsewhere = $state.raw<(NamedThing & { scene: string })[]>([]);

  /** Those that this seat knows of. It is whole once `gather` is done. */
  get all(): NamedThing[] {
    const { everyone, gm, table } = this.#top;
    return [
      ...everyone.map(({ id, name, trueName }) => ({
        kind: 'creature' as const,
        id,
        name: trueName ?? name,
      })),
      ...this.#elsewhere.filter(({ id }) => !table.creatures[id]),
      ...Object.entries(gm?.scenes ?? {}).map(([id, { name }]) => ({
        kind: 'scene' as const,
        id,
        name,
      })),
      ...(this.#ofRules?.thingsAt(this.#top) ?? []),
    ];
  }

  /** The addresses of the rule set's things to which a player's links lead. */
  get openToAll(): string[] {
    if (!this.#ofRules) void this.#fetchRules();
    const things = this.#ofRules?.thingsAt(this.#top) ?? [];
    return things.filter(({ open }) => open).map(thingAddress);
  }

  /** Fetches the rule set's things, and for the GM the creatures of other scenes. */
  async gather(): Promise<void> {
    const { gm, session } = this.#top;
    const [reply] = await Promise.all([
      gm && session.api.contents(session.pass),
      this.#fetchRules(),
    ]);
    if (reply?.ok)
      this.#elsewhere = reply.body.creatures.map((each) => ({ ...each, kind: 'creature' }));
  }

  async open({ kind, id }: Thing): Promise<void> {
    if (kind === 'creature') await this.#showCreature(id);
    else if (kind === 'scene') await this.#turnTo(id);
    else await this.#openOfRules({ kind, id });
  }

  async #openOfRules({ kind, id }: Thing): Promise<void> {
    await this.#fetchRules();
    const things = this.#ofRules?.thingsAt(this.#top);
    const thing = things?.find((each) => each.kind === kind && each.id === id);
    if (thing) this.#ofRules?.open(this.#panels, thing);
    else tellGone();
  }

  async goTo({ scene, at }: Spot): Promise<void> {
    if (!(await this.#turnTo(scene))) return;
    const [desk, spot] = [this.#desk, { scene, at }];
    desk.map?.centreOn(at);
    desk.spot = spot;
    setTimeout(() => desk.spot === spot && (desk.spot = null), MARKED_MS);
  }

  async #fetchRules(): Promise<void> {
    this.#ofRules = await this.#rules.things().catch(() => null);
  }

  /** Brings a scene's map into sight. */
  async #turnTo(scene: string): Promise<boolean> {
    const top = this.#top;
    if (top.table.scene?.id !== scene) {
      const isThere = top.gm?.scenes[scene] !== undefined;
      if (!isThere) tellGone();
      if (!isThere || !(await top.send({ type: 'open-scene', scene })).ok) return false;
    }
    this.#panels.page = null;
    this.#panels.bringUp('Map');
    // A new scene drops the selection and frames itself, which must come first.
    await tick();
    return true;
  }

  async #showCreature(id: string): Promise<void> {
    const top = this.#top;
    if (!top.table.creatures[id]) {
      await this.gather();
      const scene = this.#elsewhere.find((each) => each.id === id)?.scene;
      if (!(await this.#turnTo(scene ?? ''))) return;
    }
    const at = top.table.tokens[id];
    this.#panels.page = null;
    this.#panels.bringUp('Map');
    if (top.gm) this.#selection.ids = [id];
    if (top.table.creatures[id]?.sheet) this.#panels.read(id);
    if (at) this.#desk.map?.centreOn(cellCentre(at));
  }
}

const known = new WeakMap<Tabletop, Things>();

/** For a component as it starts. */
export function useThings(): Things {
  const top = useTabletop();
  const things = known.get(top) ?? new Things();
  known.set(top, things);
  return things;
}

export const KIND_NAMES: Record<Thing['kind'], string> = {
  creature: 'Creature',
  monster: 'Monster of the bestiary',
  item: 'Item',
  shop: 'Shop',
  scene: 'Scene',
};
