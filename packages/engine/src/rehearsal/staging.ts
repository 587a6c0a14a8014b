import type { CreatureId, Side } from '@dodeca/protocol';
import { byName } from '../creatures/names.ts';
import { atHand } from '../fog/vision.ts';
import type { RuleSet } from '../rule-set.ts';
import { sceneOf } from '../scenes/scene.ts';
import { EMPTY_TABLE } from '../seats/arrivals.ts';
import type { Scene, TableState } from '../state.ts';
import type { Order } from './rehearser.ts';

/** A fight that has not ended by then is left undecided. */
export const MOST_ROUNDS = 100;

/** An encounter made ready to be played, any number of times. It is plain JSON. */
export interface Staging {
  state: TableState;
  /** Those whose fate is reported. */
  cast: CreatureId[];
  sides: { side: Side; label: string }[];
  /** A creature without one fights by the rule set's tactics. */
  orders: Record<CreatureId, Order>;
  /** The order among equals, where the usual one will not do. */
  precedence: CreatureId[];
  /** The most to play. */
  rounds: number;
}

/** A table's encounter as it stands, with those who lie hidden out in the open. */
export function stageTable(rules: RuleSet, { game, pace }: TableState): Staging {
  const isAtHand = atHand(rules, game);
  const creatures = Object.values(game.creatures)
    .filter((each) => game.fight?.combatants[each.id] ?? isAtHand(each))
    .map((each) => ({ ...each, concealed: false, hidden: false }));
  const scene: Scene = { ...sceneOf(game), fog: 'none', explored: {} };
  const cast = creatures
    .filter(({ id, bystander }) => (game.fight ? id in game.fight.combatants : !bystander))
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
      pace: { ...EMPTY_TABLE.pace, prompts: pace.prompts },
    },
    cast: cast.map(({ id }) => id),
    sides: (['party', 'foes'] as const).map((side) => ({ side, label: side })),
    orders: {},
    precedence: [],
    rounds: MOST_ROUNDS,
  };
}
