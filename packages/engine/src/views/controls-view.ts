import type { Point } from '@dodeca/maps';
import {
  type ActionOption,
  cached,
  type Camp,
  campOf,
  type Controls,
  type CreatureId,
  type SeatId,
} from '@dodeca/protocol';
import { deedsOf, followersAmong, timingOf } from '../game/creatures/deeds.ts';
import { optionsFor, repeatable } from '../game/fight/options.ts';
import { canStillAct } from '../game/fight/order.ts';
import { targetsOpenTo } from '../game/fight/targets.ts';
import { fightersOf, planView } from '../game/fight/view.ts';
import { partyOf } from '../game/fog/vision.ts';
import { gmSceneId, sceneOf } from '../game/scenes/scene.ts';
import type { Audience } from '../kernel/audiences.ts';
import type { Fight, Plan } from '../kernel/fight.ts';
import { projectRecord } from '../kernel/records.ts';
import { type RuleSet, type Timing, worldFor } from '../kernel/rule-set.ts';
import type { Creature, Game, Scene, Seat, TableState } from '../kernel/state.ts';
import { each, fields, from, type Projector, shown } from './projector.ts';
import { isListed } from './scene-view.ts';

/** What is left to a combatant in this round. */
interface Turn {
  timing: Timing;
  /** Null once it has acted or fallen. */
  options: ActionOption[] | null;
  repeat: { game: Game; plan: Plan } | null;
}

export interface ControlsInputs {
  rules: RuleSet;
  seat: Seat;
  world: unknown;
  /** Those that the seat runs. */
  creatures: Game['creatures'];
  tokens: Scene['tokens'];
  turns: Record<CreatureId, Turn>;
  followers: Record<CreatureId, Creature[]>;
  targets: Record<Camp, Record<'fighting' | 'idle', CreatureId[]>>;
}

const NONE = {};
const EMPTY: never[] = [];

// These are worked out once for a state, however many seats ask.

const turnsOf = cached((game: Game, rules: RuleSet) => {
  const turns: ControlsInputs['turns'] = {};
  for (const fighter of fightersOf(game, rules)) {
    const { creature } = fighter;
    const options = canStillAct(fighter) ? optionsFor(rules, game, creature) : null;
    const plan = options && repeatable(rules, game, fighter, options);
    turns[creature.id] = {
      timing: timingOf(game, creature),
      options,
      repeat: plan && { game, plan },
    };
  }
  return turns;
});

const targetsOf = cached(
  (creatures: Game['creatures'], combatants: Fight['combatants'], rules: RuleSet) => {
    const all = Object.values(creatures);
    const ids = (side: Camp, fighting: boolean): CreatureId[] =>
      targetsOpenTo(rules, { side, fighting }, all, combatants)
        .map(({ id }) => id)
        .sort();
    return {
      party: { fighting: ids('party', true), idle: ids('party', false) },
      foes: { fighting: ids('foes', true), idle: ids('foes', false) },
    };
  },
);

const playedBy = cached((creatures: Game['creatures']) => {
  const played: Record<SeatId, Game['creatures']> = {};
  for (const creature of Object.values(creatures)) {
    for (const seat of [creature.owner, creature.lentTo])
      if (seat !== null) (played[seat] ??= {})[creature.id] = creature;
  }
  return played;
});

/** The GM's tell who is in the open scene. To a player they matter only for a hidden hero. */
function tokensFor({ role }: Seat, state: TableState): Scene['tokens'] {
  const { game } = state;
  if (role === 'gm') return sceneOf(game, gmSceneId(state)).tokens;
  return game.mapShown && partyOf(game).some(({ hidden }) => hidden) ? sceneOf(game).tokens : NONE;
}

export function controlsInputs(rules: RuleSet, seat: Seat, state: TableState): ControlsInputs {
  const { game } = state;
  const { world, creatures, fight } = game;
  const turns: ControlsInputs['turns'] = fight ? turnsOf(game, rules) : NONE;
  const own = seat.role === 'gm' ? null : (playedBy(creatures)[seat.id] ?? NONE);
  return {
    rules,
    seat,
    world,
    creatures: own ?? creatures,
    tokens: tokensFor(seat, state),
    turns: own && fight ? projectRecord(own, (_, id) => turns[id] ?? null) : turns,
    followers: followersAmong(creatures),
    targets: targetsOf(creatures, fight?.combatants ?? NONE, rules),
  };
}

interface Controlled extends Turn {
  rules: RuleSet;
  audience: Audience;
  creature: Creature;
  kind: string;
  world: unknown;
  followers: Creature[];
  targets: CreatureId[];
  hiddenAt: Point | null;
}

const ONE = fields<Controlled, Controls>({
  options: from(['options'], (options) => options ?? EMPTY),
  deeds: from(['rules', 'creature', 'world', 'timing', 'followers'], deedsOf),
  habits: from(['rules', 'creature'], (rules, creature) =>
    (rules.habits?.(creature) ?? []).map((habit) => ({
      ...habit,
      answer: creature.habits[habit.id] ?? habit.answers[0]?.id ?? '',
    })),
  ),
  targets: from(
    ['targets', 'options', 'rules', 'creature', 'world', 'timing', 'followers'],
    (targets, options, ...when: Parameters<typeof deedsOf>) =>
      options || deedsOf(...when).length > 0 ? targets : EMPTY,
  ),
  repeat: from(
    ['repeat', 'audience'],
    (repeat, audience) => repeat && planView(repeat.game, audience, repeat.plan),
  ),
  hiddenAt: shown('hiddenAt'),
});

export const CONTROLS: Projector<ControlsInputs, Record<CreatureId, Controls>> = each(
  {
    byId: ['creatures', 'tokens', 'turns', 'followers'],
    common: ['rules', 'seat', 'world', 'targets'],
  },
  ([creature, token, turn, followers = EMPTY], { rules, seat, world, targets }) => {
    const audience: Audience = seat.role === 'gm' ? 'gm' : 'party';
    if (!isListed(audience, creature, token ?? turn)) return null;
    return {
      rules,
      audience,
      creature,
      kind: creature.kind,
      world: worldFor(rules, creature, world),
      timing: turn?.timing ?? 'between-fights',
      options: turn?.options ?? null,
      repeat: turn?.repeat ?? null,
      followers,
      targets: targets[campOf(creature) ?? 'foes'][turn ? 'fighting' : 'idle'],
      hiddenAt: audience !== 'gm' && creature.hidden ? (token ?? null) : null,
    };
  },
  ONE,
);
