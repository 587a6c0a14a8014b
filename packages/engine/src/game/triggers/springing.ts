import {
  cellCentre,
  crossingOf,
  distanceToLine,
  type Door,
  doorsIn,
  isBesideDoor,
  isInArea,
  type Point,
  routeOf,
} from '@dodeca/maps';
import type { CreatureId, Trigger, TriggerEffect } from '@dodeca/protocol';
import { gameOf } from '../../kernel/focus.ts';
import { groupWith, isHero, isMember } from '../../kernel/groups.ts';
import type { Creature, Scene } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { runs } from '../../table/seats/control.ts';
import { idsOf, reveal } from '../creatures/commands.ts';
import { byName } from '../creatures/names.ts';
import { isExplored, partyOf } from '../fog/vision.ts';
import { pause } from '../pause.ts';
import { sceneOf } from '../scenes/scene.ts';
import { askTheRules } from './asking.ts';
import { triggerEvents } from './events.ts';

/** Those that wait for a step, or else for a door. */
const armedIn = ({ triggers = {} }: Scene, forDoor = false): [string, Trigger][] =>
  Object.entries(triggers).filter(([, { spent, onDoor = false }]) => !spent && onDoor === forDoor);

/** An illusion treads on nothing. */
const canSpring = (creature: Creature): boolean => isMember(creature) && !creature.bystander;

/** A token that has come into some of the triggers of its group's scene. */
export interface Tripping {
  creature: Creature;
  stop: Point;
  triggers: string[];
}

/** Where a move is cut short, if it is. A token that the GM puts where no walk leads crosses nothing on the way. */
export function trippingOf(tx: Transaction, creature: Creature, to: Point): Tripping | null {
  const group = canSpring(creature) && groupWith(tx.state.game, creature);
  if (!group) return null;
  const scene = sceneOf(gameOf(tx.rules, tx.state.game, group));
  const [armed, { layout }, { size }] = [armedIn(scene), scene, creature];
  const from = scene.tokens[creature.id];
  if (!from || armed.length === 0) return null;

  const route = routeOf(layout, cellCentre(from), cellCentre(to), (at) => isExplored(scene, at));
  const [first] = armed
    .flatMap(([id, { outline }]) => {
      const crossing = route && crossingOf(layout, outline, route, size);
      return crossing ? { id, ...crossing } : [];
    })
    .sort((a, b) => a.paces - b.paces);
  const stop = first?.stop ?? to;
  const isEntered = ({ outline }: Trigger): boolean =>
    isInArea(layout, outline, stop, size) && !isInArea(layout, outline, from, size);
  const triggers = armed.flatMap(([id, each]) => (id === first?.id || isEntered(each) ? id : []));
  return triggers.length > 0 ? { creature, stop, triggers } : null;
}

function takeEffect(tx: Transaction, effect: TriggerEffect, by: Creature[]): void {
  switch (effect.kind) {
    // The GM's entry carries these.
    case 'tell':
    case 'passage':
      break;
    case 'pause':
      pause(tx, { cause: 'gm', action: tx.action });
      break;
    case 'roll':
    case 'trap': {
      // Hirelings and followers roll no checks, but a trap does not spare them.
      const isAmong = effect.kind === 'trap' ? canSpring : isHero;
      const others = effect.who === 'group' ? partyOf(tx.game).filter(isAmong).sort(byName) : [];
      askTheRules(tx, [...new Set(idsOf([...by, ...others]))], effect);
      break;
    }
    case 'reveal': {
      const present = [...new Set(effect.creatures)].flatMap((id) => tx.known.creatures[id] ?? []);
      reveal(tx, present.filter(({ concealed }) => concealed).sort(byName));
      break;
    }
  }
}

function springOne(tx: Transaction, id: string, by: Creature[]): void {
  const { scene } = tx.game;
  const { triggers, layout } = sceneOf(tx.game);
  const trigger = triggers?.[id];
  if (!trigger) return;
  const { name, repeats, effects } = trigger;
  const [passage] = effects.flatMap((each) =>
    each.kind === 'passage' && layout.notes[each.note] ? each.note : [],
  );
  tx.emit(triggerEvents, {
    type: 'trigger-sprung',
    scene,
    name,
    by: idsOf(by),
    words: effects.flatMap((each) => (each.kind === 'tell' ? (each.words ?? []) : [])).join(' '),
    urgent: effects.some(({ kind }) => kind === 'tell' || kind === 'pause'),
    ...(passage && { passage }),
  });
  if (!repeats) tx.emit(triggerEvents, { type: 'trigger-armed', scene, id, on: false });
  for (const effect of effects) takeEffect(tx, effect, by);
}

/** Each trigger acts once, on all who have come into it together. */
export function spring(tx: Transaction, trippings: Omit<Tripping, 'stop'>[]): void {
  for (const id of new Set(trippings.flatMap(({ triggers }) => triggers))) {
    const by = trippings.flatMap((each) => (each.triggers.includes(id) ? each.creature : []));
    const [first] = by.sort(byName);
    if (first) tx.turnTo(groupWith(tx.state.game, first) ?? tx.group);
    springOne(tx, id, by);
  }
}

/** For those of the group in hand who have come by an exit, and not on foot. */
export function springUnder(tx: Transaction, ids: CreatureId[]): void {
  const scene = sceneOf(tx.game);
  const trippings = ids.flatMap((id): Tripping[] => {
    const [creature, stop] = [tx.game.creatures[id], scene.tokens[id]];
    if (!creature || !stop || !canSpring(creature)) return [];
    const triggers = armedIn(scene).flatMap(([trigger, { outline }]) =>
      isInArea(scene.layout, outline, stop, creature.size) ? trigger : [],
    );
    return [{ creature, stop, triggers }];
  });
  spring(tx, trippings);
}

/** The nearest of the sender's own. The GM opens a door for whoever of the party stands beside it. */
function openerOf(
  tx: Transaction,
  { layout, tokens }: Scene,
  { line }: Door,
): Creature | undefined {
  const player = tx.sender?.role === 'player' ? tx.sender : null;
  const [nearest] = Object.values(tx.state.game.creatures)
    .flatMap((creature) => {
      const at = canSpring(creature) && !creature.benched && tokens[creature.id];
      if (!at || tx.rules.footing(creature.sheet) !== 'standing') return [];
      const isBeside = isBesideDoor(layout, line, at, creature.size);
      const cells = isBeside ? distanceToLine(cellCentre(at), line) : Infinity;
      return (player ? runs(player, creature) : isBeside) ? { creature, cells } : [];
    })
    .sort((a, b) => a.cells - b.cells || byName(a.creature, b.creature));
  return nearest?.creature;
}

/** For a door that has just been opened. */
export function springDoor(tx: Transaction, scene: Scene, opened: string): void {
  const triggers = armedIn(scene, true).flatMap(([id, { outline }]) =>
    doorsIn(scene.layout, outline).includes(opened) ? id : [],
  );
  const door = scene.layout.doors[opened];
  const creature = triggers[0] && door && openerOf(tx, scene, door);
  if (creature) spring(tx, [{ creature, triggers }]);
}
