// A rehearsal of a monster that is not in the bestiary yet.
import { freeCellsNear } from '@dodeca/maps';
import { FOE, newCreature } from '../game/creatures/placing.ts';
import { gmSceneId, sceneOf } from '../game/scenes/scene.ts';
import { Field } from '../kernel/field.ts';
import { stateOf } from '../kernel/focus.ts';
import { lookedAt } from '../kernel/readers.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { TableState } from '../kernel/state.ts';
import { broughtTo, stageGame, type Staging } from './staging.ts';

export interface Trial {
  /** As the rule set's files give one. */
  monster: unknown;
  count: number;
}

/** The party that the GM is looking at, against these alone. Throws `BadEncounter` for a bad one. */
export function stageTrial(rules: RuleSet, whole: TableState, { monster, count }: Trial): Staging {
  const state = stateOf(rules, whole, lookedAt(whole, 'gm'));
  const tried = rules.rehearser?.withMonster(state.game.world, new Field(monster, 'monster'));
  const blueprint = tried && rules.bestiary(tried.world).find(({ id }) => id === tried.id);
  if (!blueprint) throw new Error(`Monsters of ${rules.name} cannot be tried.`);

  const open = gmSceneId(state);
  const scene = sceneOf(state.game, open);
  const { layout } = scene;
  const arrivals = freeCellsNear(layout, layout.starts.foes, [], count).map((at, index) => {
    const name = count > 1 ? `${blueprint.name} ${index + 1}` : blueprint.name;
    return { at, foe: newCreature(`tried-${index}`, { ...blueprint, name, alias: '' }, FOE) };
  });
  const tokens = Object.fromEntries(arrivals.map(({ foe, at }) => [foe.id, at]));
  const scenes = { ...state.game.scenes, [open]: { ...scene, tokens } };
  const game = { ...state.game, world: tried.world, scenes };
  const foes = arrivals.map(({ foe }) => foe);
  const staging = stageGame(rules, broughtTo(foes, { ...state, game }));
  // Until its HP are rolled, one may seem to be in no state to fight.
  const arriving = foes.map(({ id }) => id);
  return { ...staging, cast: [...new Set([...staging.cast, ...arriving])], arriving };
}
