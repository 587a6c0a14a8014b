import type { TradeView } from '@dodeca/adventuring/public';
import {
  decide,
  type Decision,
  type Environment,
  fold,
  gmSceneId,
  type RuleSet,
  sceneOf,
  type TableState,
  type Typed,
} from '@dodeca/engine';
import { sameCell } from '@dodeca/maps';
import { commandSchema, sameJson } from '@dodeca/protocol';
import type { Adventure, Chapter, Pointer } from './adventure.ts';

/** A GM at work before anyone has come. */
class Preparation {
  state: TableState;
  readonly events: Typed[] = [];
  readonly texts = new Map<string, string>();
  readonly rules: RuleSet;
  readonly env: Environment;

  constructor(rules: RuleSet, state: TableState, env: Environment) {
    this.rules = rules;
    this.state = state;
    const read = (revisions: string[]): string[] =>
      revisions.map((each) => this.texts.get(each) ?? '');
    this.env = { ...env, texts: { read, linksIn: () => [], room: () => Infinity } };
  }

  get trade(): TradeView {
    return (this.rules.worldView?.(this.state.game.world, true) as { trade: TradeView }).trade;
  }

  send(command: object): void {
    const [gm = null] = Object.keys(this.state.room.seats);
    const result = decide(this.rules, this.state, gm, commandSchema.parse(command), this.env);
    if (!result.ok) throw new Error(`${JSON.stringify(command)} was refused: ${result.reason}`);
    this.state = result.state;
    this.events.push(...result.events);
    for (const [revision, text] of result.texts ?? []) this.texts.set(revision, text);
  }

  rule(command: object): void {
    this.send({ type: 'rules', command });
  }
}

function point(gm: Preparation, scene: string, { passage, link, ...meant }: Pointer): void {
  const { layout, tokens } = sceneOf(gm.state.game, scene);
  const idsIn = <Thing>(things: Record<string, Thing>, fits: (thing: Thing) => boolean): string[] =>
    Object.entries(things).flatMap(([id, thing]) => (fits(thing) ? id : []));
  const [note] = idsIn(
    layout.notes,
    ({ page }) => gm.state.room.pages[page]?.title.startsWith(`${passage}.`) === true,
  );
  const meaning =
    'door' in meant
      ? { door: idsIn(layout.doors, (door) => sameJson(door, meant.door))[0] }
      : {
          monsters: idsIn(tokens, (cell) =>
            meant.monsters.some(({ at }) => at.some((each) => sameCell(each, cell))),
          ),
        };
  gm.send({ type: 'point-button', scene, note, link, meaning });
}

function draw(gm: Preparation, { name, fog, plan, lairs, people = [], pointers }: Chapter): string {
  gm.send({ type: 'new-scene', name, size: { width: plan.width, height: plan.height } });
  const scene = gmSceneId(gm.state);
  gm.send({ type: 'set-scene', scene, fog });
  gm.send({ type: 'paint', scene, paint: 'floor', shapes: plan.floor });
  if (plan.water.length > 0) gm.send({ type: 'paint', scene, paint: 'water', shapes: plan.water });
  for (const kind of ['doors', 'stairs', 'props', 'lights', 'notes'] as const) {
    for (const value of plan[kind] ?? []) gm.send({ type: 'put', scene, fixture: { kind, value } });
  }
  for (const [side, at] of Object.entries(plan.starts))
    gm.send({ type: 'set-start', scene, side, at });
  const bestiary = gm.rules.bestiary(gm.state.game.world);
  for (const { monster, at: places, hidden } of lairs) {
    const id = bestiary.find((each) => each.name === monster)?.id ?? monster;
    for (const at of places) gm.send({ type: 'place', monster: id, count: 1, at, hidden });
  }
  for (const { at, note: text, ...looks } of people) {
    gm.send({ type: 'add-person', ...looks, at: at[0] });
    const person = Object.values(gm.state.game.creatures).find((each) => each.name === looks.name);
    gm.send({ type: 'note', creature: person?.id, text });
  }
  for (const pointer of pointers) point(gm, scene, pointer);
  return scene;
}

function stock(gm: Preparation, { items, shop, piles }: Adventure): void {
  for (const item of items) gm.rule({ type: 'save-own-item', id: null, item });
  const idOf = (item: string): string => gm.trade.own.find(({ name }) => name === item)?.id ?? item;
  gm.rule({ type: 'set-shop', name: shop.name });
  for (const [item, left] of Object.entries(shop.extras))
    gm.rule({ type: 'set-ware', item: idOf(item), ware: { left } });
  for (const { name, gold, goods } of piles) {
    gm.rule({ type: 'make-pile', name });
    const pile = gm.trade.piles.find((each) => each.name === name)?.id;
    gm.rule({ type: 'set-pile', pile, gold });
    for (const [item, count] of Object.entries(goods))
      gm.rule({ type: 'put-item', place: { pile }, item: idOf(item), count });
  }
}

/** A table's opening with an adventure laid out. None of that is in the log, nor can it be undone. */
export function prepare(
  rules: RuleSet,
  opening: Decision,
  adventure: Adventure,
  env: Environment,
): Decision {
  const gm = new Preparation(rules, opening.state, env);
  for (const monster of adventure.monsters) gm.rule({ type: 'save-monster', monster });
  stock(gm, adventure);
  for (const handout of adventure.handouts)
    gm.send({ type: 'write-handout', handout: env.id(), ...handout });
  const [first] = adventure.chapters.map((chapter) => draw(gm, chapter));
  gm.send({ type: 'bring-party', scene: first });
  gm.send({ type: 'delete-scene', scene: opening.state.game.scene });
  for (const { id } of rules.heroes) gm.send({ type: 'add-hero', hero: id });

  const events = gm.events.filter(({ type }) => type !== 'step-recorded');
  return {
    ...opening,
    state: fold(rules, opening.state, events),
    events: [...opening.events, ...events],
    texts: gm.texts,
  };
}
