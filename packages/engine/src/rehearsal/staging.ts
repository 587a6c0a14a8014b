import { freeCellsNear, type Point, standTogether, straightDistance } from '@dodeca/maps';
import { type Camp, type CreatureId, isFoe } from '@dodeca/protocol';
import { byName } from '../game/creatures/names.ts';
import { canFight } from '../game/fog/look.ts';
import { atHand, partyOf } from '../game/fog/vision.ts';
import { gmSceneId, sceneOf } from '../game/scenes/scene.ts';
import { stateOf } from '../kernel/focus.ts';
import { lookedAt } from '../kernel/readers.ts';
import type { Order } from '../kernel/rehearser.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import {
  type Creature,
  EMPTY_TABLE,
  type Game,
  type Scene,
  type TableState,
} from '../kernel/state.ts';

/** A fight that has not ended by then is left undecided. */
export const MOST_ROUNDS = 100;

/** An encounter made ready to be played, any number of times. It is plain JSON. */
export interface Staging {
  state: TableState;
  /** Those whose fate is reported. */
  cast: CreatureId[];
  sides: { side: Camp; label: string }[];
  /** A creature without one fights by the rule set's tactics. */
  orders: Record<CreatureId, Order>;
  /** The order among equals, where the usual one will not do. */
  precedence: CreatureId[];
  /** Newcomers, for whom each run rolls what is rolled for a monster as it is placed. */
  arriving?: CreatureId[];
  /** The most to play. */
  rounds: number;
}

/**
 * The foes that the GM is looking at, where those are not the party's present ones: the selected
 * monsters, or in another scene the first that the party would meet, and those who stand with them.
 */
function foesAhead(rules: RuleSet, state: TableState, selected: CreatureId[]): Creature[] | null {
  const { game } = state;
  const open = gmSceneId(state);
  const { tokens, layout, fog } = sceneOf(game, open);
  const there = Object.values(game.creatures).flatMap((foe) => {
    const at = tokens[foe.id];
    return at && isFoe(foe) && canFight(rules, foe) ? { foe, at } : [];
  });
  const chosen = there.filter(({ foe }) => selected.includes(foe.id));
  const isAtHand = atHand(rules, game);
  const isPresent = (foe: Creature): boolean =>
    game.fight ? foe.id in game.fight.combatants : isAtHand(foe);
  if (open === game.scene && chosen.every(({ foe }) => isPresent(foe))) return null;

  const way = ({ at }: { at: Point }): number => straightDistance(at, layout.starts.party);
  const first = there
    .filter(({ foe }) => rules.footing(foe.sheet) === 'standing')
    .sort((a, b) => way(a) - way(b))
    .slice(0, fog === 'none' ? undefined : 1);
  const leaders = chosen.length > 0 ? chosen : first;
  return there
    .filter(({ at }) => leaders.some((leader) => standTogether(layout, leader.at, at)))
    .map(({ foe }) => foe);
}

/** The table as it would be had the party come to these foes, leaving any fight behind. */
export function broughtTo(foes: Creature[], state: TableState): Game {
  const id = gmSceneId(state);
  const [party, scene] = [partyOf(state.game), sceneOf(state.game, id)];
  const { layout, tokens } = scene;
  const lair = tokens[foes[0]?.id ?? ''] ?? layout.starts.party;
  const cells = freeCellsNear(layout, lair, Object.values(tokens), party.length);
  const places = party.map((hero, index): [CreatureId, Point] => [hero.id, cells[index] ?? lair]);
  return {
    ...state.game,
    scene: id,
    scenes: {
      [id]: { ...scene, fog: 'none', tokens: { ...tokens, ...Object.fromEntries(places) } },
    },
    creatures: Object.fromEntries([...party, ...foes].map((each) => [each.id, each])),
    fight: null,
    procedures: {},
  };
}

/** The encounter that the GM is looking at, with those who lie hidden out in the open. */
export function stageTable(
  rules: RuleSet,
  whole: TableState,
  selected: CreatureId[] = [],
): Staging {
  const state = stateOf(rules, whole, lookedAt(whole, 'gm'));
  const ahead = foesAhead(rules, state, selected);
  return ahead
    ? stageGame(rules, broughtTo(ahead, state))
    : stageGame(rules, state.game, state.pending.prompts);
}

export function stageGame(
  rules: RuleSet,
  game: Game,
  prompts: TableState['pending']['prompts'] = {},
): Staging {
  const isAtHand = atHand(rules, game);
  const creatures = Object.values(game.creatures)
    .filter((each) => game.fight?.combatants[each.id] ?? (isAtHand(each) && !each.benched))
    .map(({ group: _, ...each }) => ({ ...each, concealed: false, hidden: false }));
  const scene: Scene = { ...sceneOf(game), fog: 'none', explored: {}, showing: 'chosen' };
  const cast = creatures
    .filter((each) => (game.fight ? each.id in game.fight.combatants : canFight(rules, each)))
    .filter(({ sheet }) => rules.footing(sheet) !== 'dead')
    .sort(byName);
  return {
    state: {
      ...EMPTY_TABLE,
      game: {
        ...game,
        scenes: { [game.scene]: scene },
        creatures: Object.fromEntries(creatures.map((each) => [each.id, each])),
      },
      pending: { ...EMPTY_TABLE.pending, prompts },
    },
    cast: cast.map(({ id }) => id),
    sides: (['party', 'foes'] as const).map((side) => ({ side, label: side })),
    orders: {},
    precedence: [],
    rounds: MOST_ROUNDS,
  };
}
