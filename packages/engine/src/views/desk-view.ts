import { type ActionLabel, type GmDesk, isFoe } from '@dodeca/protocol';
import { type Fighter, ties, victor } from '../game/fight/order.ts';
import { fightersOf } from '../game/fight/view.ts';
import { gmSceneId, sceneOf } from '../game/scenes/scene.ts';
import { canRedo } from '../history/conflicts.ts';
import { correctionView } from '../history/correctable.ts';
import { sceneOfSteps } from '../history/in-scene.ts';
import { redoOffer } from '../history/wording.ts';
import { stateOf } from '../kernel/focus.ts';
import { isSplit } from '../kernel/groups.ts';
import { lookedAt, SPECTATORS } from '../kernel/readers.ts';
import { projectRecord } from '../kernel/records.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Game, Room, Scene, Seat, TableState } from '../kernel/state.ts';
import { labelOf, type Undoing, type UndoStep } from '../kernel/steps/step.ts';
import { hasSayOver } from '../table/seats/seat.ts';
import { NO_LINKS } from '../table/seats/view.ts';
import { each, fields, from, shown } from './projector.ts';
import { SCENE_CARD } from './scene-view.ts';
import { templateOf } from './table-view.ts';

export interface DeskInputs
  extends
    Pick<TableState, 'room' | 'game' | 'pending' | 'history'>,
    Pick<Game, 'creatures' | 'scenes'>,
    Pick<GmDesk, 'undo' | 'redo' | 'inScene' | 'followed' | 'placedFinds'> {
  rules: RuleSet;
  seat: Seat;
  door: Pick<Room, 'links' | 'seats'>;
  bestiary: ReturnType<RuleSet['bestiary']>;
  /** Of the party's scene. */
  tokens: Scene['tokens'];
  fighters: Fighter[] | null;
}

/** In a replay, where a code of the past may still work and its viewer no longer have the right to it. */
const NO_DOOR = { links: NO_LINKS, seats: {} };

export const offerOf = (steps: UndoStep[], last = steps.at(-1)): ActionLabel | null =>
  last ? { action: last.action, label: labelOf(steps, last.action) } : null;

const followedIn = (state: TableState): GmDesk['followed'] =>
  state.room.turnedTo[SPECTATORS] === 'gm' ? null : lookedAt(state, SPECTATORS);

export function deskInputs(
  rules: RuleSet,
  seat: Seat,
  whole: TableState,
  isReplay: boolean,
): DeskInputs {
  const state = stateOf(rules, whole, lookedAt(whole, 'gm'));
  const { room, game, pending, history } = state;
  const { done, undone } = history;
  const redoOf = (undoing?: Undoing): GmDesk['redo'] =>
    undoing && canRedo(rules, whole.game, undoing) ? redoOffer(undoing) : null;
  const isHere = (steps: UndoStep[]): boolean => sceneOfSteps(game, steps) === gmSceneId(state);
  const [undo, redo] = [offerOf(done), redoOf(undone.at(-1))];
  const stepHere = done.findLast((step) => isHere([step]));
  const redoHere = redoOf(undone.findLast(({ steps }) => isHere(steps)));
  return {
    rules,
    seat,
    room,
    game,
    pending,
    history,
    creatures: game.creatures,
    scenes: game.scenes,
    door: isReplay ? NO_DOOR : room,
    bestiary: rules.bestiary(game.world),
    tokens: sceneOf(game).tokens,
    fighters: game.fight && fightersOf(game, rules),
    followed: isSplit(whole.game) ? followedIn(whole) : undefined,
    placedFinds: whole.game.placedFinds,
    undo,
    redo,
    inScene: {
      undo: stepHere ? (stepHere.action === undo?.action ? 'same' : offerOf(done, stepHere)) : null,
      redo: redoHere && redoHere.action === redo?.action ? 'same' : redoHere,
    },
  };
}

function foesOfParty(
  rules: RuleSet,
  creatures: Game['creatures'],
  tokens: Scene['tokens'],
): GmDesk['partyFoes'] {
  let foes: GmDesk['partyFoes'] = 'none';
  for (const id of Object.keys(tokens)) {
    const creature = creatures[id];
    if (!creature || !isFoe(creature)) continue;
    if (!creature.hidden && rules.footing(creature.sheet) === 'standing') return 'in-sight';
    foes = 'out-of-sight';
  }
  return foes;
}

export const DESK = fields<DeskInputs, GmDesk>({
  links: from(['door', 'seat'], ({ links }, gm) =>
    gm.isOwner ? links : { ...links, recovery: '' },
  ),
  knocking: from(['door'], ({ seats }) =>
    projectRecord(seats, ({ name, status }) => (status === 'knocking' ? { name } : null)),
  ),
  handovers: from(['door', 'seat'], ({ seats }, gm) =>
    projectRecord(seats, (seat) => (hasSayOver(gm, seat) ? seat.handover : null)),
  ),
  removed: from(['door'], ({ seats }) =>
    projectRecord(seats, ({ name, status }) => (status === 'removed' ? name : null)),
  ),
  mustKnock: from(['room'], ({ mustKnock }) => mustKnock),
  reactionSeconds: from(['room'], ({ reactionSeconds }) => reactionSeconds),
  selfPause: from(['room'], ({ selfPause }) => (selfPause ? undefined : false)),
  tracks: from(['room'], ({ tracks }) => tracks),
  bestiary: from(['bestiary'], (bestiary) => bestiary.map(templateOf)),
  scenes: each({ byId: ['scenes'], common: [] }, ([scene]) => scene, SCENE_CARD),
  partyScene: from(['game'], ({ scene }) => scene),
  followed: shown('followed'),
  placedFinds: shown('placedFinds'),
  partyFoes: from(['rules', 'creatures', 'tokens'], foesOfParty),
  step: from(['pending'], ({ step }) => step),
  autoPlay: from(['pending'], ({ autoPlay }) => autoPlay),
  playingPhase: from(['pending'], ({ phasePlay }) => Boolean(phasePlay)),
  ties: from(['fighters', 'rules'], (fighters, { turns }) =>
    ties((turns.by === 'plans' && fighters) || []).map((group) =>
      group.map(({ creature }) => creature.id),
    ),
  ),
  victor: from(['fighters', 'game'], (fighters, game) => fighters && victor(fighters, game)),
  undo: shown('undo'),
  redo: shown('redo'),
  inScene: shown('inScene'),
  correction: from(['rules', 'game', 'history'], (rules, game, { done }) =>
    correctionView(rules, game, done),
  ),
});
