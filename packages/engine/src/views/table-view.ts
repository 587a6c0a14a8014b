import type { Point } from '@dodeca/maps';
import {
  type Changes,
  type CreatureView,
  type Health,
  isAlly,
  type SeatId,
  type TableView,
  type Template,
} from '@dodeca/protocol';
import { fightView } from '../game/fight/view.ts';
import { askedOf } from '../game/prompts/questions.ts';
import { sceneOf } from '../game/scenes/scene.ts';
import { type Audience, audienceOf, isReadable, isTokenShown } from '../kernel/audiences.ts';
import type { Fight } from '../kernel/fight.ts';
import { stateOf } from '../kernel/focus.ts';
import { groupName } from '../kernel/groups.ts';
import { type Listener, lookedAt } from '../kernel/readers.ts';
import { projectRecord } from '../kernel/records.ts';
import { type RuleSet, worldFor } from '../kernel/rule-set.ts';
import type { Creature, Game, Room, Scene, TableState } from '../kernel/state.ts';
import { openJournalOf } from '../table/journal/view.ts';
import { ifSeated, keeperOf } from '../table/seats/control.ts';
import { othersShown, withOthers } from './groups-view.ts';
import {
  each,
  fields,
  from,
  type Projector,
  shown,
  type Viewer,
  viewerOf,
  within,
} from './projector.ts';
import { isListed, SCENE, type SceneInputs, sceneInputs, sceneShownTo } from './scene-view.ts';

interface TableInputs extends Pick<TableState, 'room' | 'game' | 'pending'> {
  rules: RuleSet;
  audience: Audience;
  seats: Room['seats'];
  world: unknown;
  /** The known creatures that the world names. As one string, it is the same until they change. */
  named: string;
  /** Of the group that the view is of, while the party is split. */
  group: string | undefined;
  creatures: Game['creatures'];
  /** Those of them that are no part of that group's game. */
  others: Game['creatures'];
  combatants: Fight['combatants'];
  /** Null while the map is put away. */
  scene: SceneInputs | null;
  tokens: Scene['tokens'];
  /** Those that are drawn, which is none without a map. */
  drawn: Scene['tokens'];
}

interface CreatureInputs
  extends
    Pick<TableInputs, 'rules' | 'audience' | 'world'>,
    Pick<CreatureView, 'kind' | 'owner' | 'lentTo'> {
  creature: Creature;
  apart: boolean;
  /** A person with no numbers, who is in no fight. */
  atEase: boolean;
}

export const templateOf = ({ id, name, art, color, kind, summary }: Template): Template => ({
  id,
  name,
  art,
  color,
  kind,
  summary,
});

const NO_HEALTH: Health = { word: '', share: 1, points: null };

// Spelled out, since an object with a spread in it takes three times the memory.
function creatureView(
  rules: RuleSet,
  audience: Audience,
  creature: Creature,
  world: unknown,
  owner: SeatId | null,
  lentTo: SeatId | null,
  apart: boolean,
  atEase: boolean,
): CreatureView {
  const { id, name, art, side, color, sheet, truth } = creature;
  const gm = audience === 'gm';
  const readable = isReadable(creature, audience) && (gm || !apart);
  const view: CreatureView = {
    id,
    name,
    art,
    side,
    color,
    kind: gm || (readable && !truth) ? creature.kind : '',
    footing: rules.footing(sheet),
    health: rules.health(sheet, readable, gm),
    effects: rules.effects?.(sheet, world, readable) ?? [],
    hidden: gm && creature.hidden,
    concealed: gm && creature.concealed,
    size: creature.size,
    face: gm || !truth ? creature.face : null,
    trueName: gm ? (truth?.name ?? null) : null,
    follows: creature.follows,
    owner,
    lentTo,
    sheet: readable ? rules.sheetView(creature, world, gm) : null,
  };
  if (atEase && view.health.share === 1) view.health = NO_HEALTH;
  if (creature.hired) view.hired = true;
  if (creature.includedIn && gm) view.includedIn = creature.includedIn;
  if (creature.person && (gm || !truth)) view.person = true;
  if (creature.commoner && readable) view.commoner = true;
  if (apart) view.apart = apart;
  if (creature.benched) view.benched = creature.benched;
  return view;
}

const CREATURE: Projector<CreatureInputs, CreatureView> = from(
  ['rules', 'audience', 'creature', 'world', 'owner', 'lentTo', 'apart', 'atEase'],
  creatureView,
);

const TABLE = fields<TableInputs, TableView>({
  name: from(['room'], ({ name }) => name),
  group: shown('group'),
  rules: from(['rules'], ({ id, name }) => ({ id, name })),
  heroes: from(['rules'], ({ heroes }) => heroes.map(templateOf)),
  seats: from(['seats'], (seats) =>
    projectRecord(seats, ({ status, name, role, isOwner }) =>
      status === 'seated' ? { name, role, isOwner } : null,
    ),
  ),
  creatures: each(
    {
      byId: ['creatures', 'tokens', 'combatants', 'others'],
      common: ['rules', 'audience', 'seats', 'world'],
    },
    ([creature, token, combatant, other], { rules, audience, seats, world }) =>
      isListed(audience, creature, token ?? combatant)
        ? {
            rules,
            audience,
            creature,
            kind: creature.kind,
            world: worldFor(rules, creature, world),
            owner: keeperOf(seats, creature),
            // An ally stays with the party while it is lent, though its player be removed.
            lentTo: isAlly(creature) ? creature.lentTo : ifSeated(seats, creature.lentTo),
            apart: other !== undefined,
            atEase: creature.commoner === true && !combatant,
          }
        : null,
    CREATURE,
  ),
  tokens: each(
    { byId: ['drawn', 'creatures'], common: ['audience'] },
    ([at, creature], { audience }) =>
      creature && isTokenShown(creature, audience) ? { at } : null,
    shown<{ at: Point }, 'at'>('at'),
  ),
  scene: within('scene', SCENE),
  fight: from(['rules', 'game', 'audience'], fightView),
  asked: from(['rules', 'game', 'pending'], askedOf),
  handedToGm: from(['pending'], ({ prompts }) =>
    Object.values(prompts).some(({ timedOut }) => timedOut),
  ),
  handouts: from(['room'], (room) => openJournalOf(room).latest),
  journal: from(['room'], (room) => openJournalOf(room).stamp),
  playing: from(['room'], ({ playing }) => playing),
  realDiceAllowed: from(['room'], ({ realDice }) => realDice.allowed),
  paused: from(['room'], ({ pause }) => pause?.cause),
  farDoors: from(['room'], ({ farDoors }) => farDoors || undefined),
  opened: from(['room'], ({ opened }) => opened),
  world: from(
    ['rules', 'world', 'audience', 'named'],
    (rules, world, audience, named): unknown =>
      rules.worldView?.(world, audience === 'gm', named ? named.split(' ') : []) ?? null,
  ),
});

const NONE = {};

function tableInputs(
  rules: RuleSet,
  listener: Listener,
  whole: TableState,
  lastScene?: SceneInputs | null,
): TableInputs {
  const [audience, group] = [audienceOf(listener), lookedAt(whole, listener)];
  const state = stateOf(rules, whole, group);
  const { room, game, pending } = state;
  const scene = sceneInputs(rules, audience, state, lastScene);
  const { tokens } = sceneOf(game, sceneShownTo(audience, state));
  const others = othersShown(rules, audience, whole.game, group);
  const named = (rules.namedIn?.(game.world) ?? []).filter((id) => {
    const creature = game.creatures[id];
    return audience === 'gm'
      ? id in whole.game.creatures
      : creature && isListed(audience, creature);
  });
  return {
    rules,
    audience,
    group: state === whole ? undefined : groupName(whole.game, group),
    room,
    seats: room.seats,
    game,
    pending,
    world: game.world,
    named: named.join(' '),
    creatures: withOthers(game.creatures, others),
    others,
    combatants: game.fight?.combatants ?? NONE,
    scene,
    tokens,
    drawn: scene ? tokens : NONE,
  };
}

/** The table as one listener sees it, from `first` on, through whichever groups they turn to. */
export const tableViewer = (
  rules: RuleSet,
  listener: Listener,
  first: TableState,
): Viewer<TableView> =>
  viewerOf(TABLE, (state, last) => tableInputs(rules, listener, state, last?.scene), first);

/** One for each listener at each table, since working out the known map afresh is slow. */
const scenes = new WeakMap<Room['seats'], Record<Listener, SceneInputs | null>>();

export function partySeesChange(
  rules: RuleSet,
  before: TableState,
  after: TableState,
  listener: Listener,
  changes?: Changes,
): boolean {
  const known = scenes.get(after.room.seats) ?? {};
  const was = tableInputs(rules, listener, before, known[listener]);
  const now = tableInputs(rules, listener, after, was.scene);
  known[listener] = now.scene;
  scenes.set(after.room.seats, known);
  return TABLE.differs(was, now, changes);
}
