import type { Links } from '@dodeca/protocol';
import { ruleEvents } from '../game/rules/events.ts';
import { sceneEvents } from '../game/scenes/events.ts';
import { firstScene } from '../game/scenes/first-scene.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import { EMPTY_TABLE, type TableState } from '../kernel/state.ts';
import type { Decision } from '../kernel/decision.ts';
import type { Environment } from '../kernel/environment.ts';
import { seatEvents } from '../table/seats/events.ts';
import { GM_NAME, type Key } from '../table/seats/seat.ts';
import { begin } from './decide.ts';

const newLinks = (env: Environment): Links => ({
  player: env.secret(),
  spectator: env.secret(),
  recovery: env.secret(),
});

export function openTable(rules: RuleSet, name: string, key: Key, env: Environment): Decision {
  const tx = begin(rules, EMPTY_TABLE, null, env);
  tx.emit(seatEvents, { type: 'table-opened', name, rules: rules.id, links: newLinks(env) });
  tx.emit(seatEvents, {
    type: 'seat-taken',
    seat: { id: env.id(), name: GM_NAME, ...key, role: 'gm', status: 'seated' },
  });
  tx.emitUnrecorded(ruleEvents, { type: 'world-made', world: rules.newWorld });
  for (const event of firstScene(env.id())) tx.emitUnrecorded(sceneEvents, event);
  return tx.finish();
}

/** For a copy or an import: no key or link of the table that it came from opens it. */
export function changeLocks(
  rules: RuleSet,
  state: TableState,
  { name, ...key }: Key & { name: string },
  env: Environment,
): Decision {
  const tx = begin(rules, state, null, env);
  tx.emit(seatEvents, { type: 'locks-changed', links: newLinks(env), ...key });
  if (name !== state.room.name) tx.emit(seatEvents, { type: 'table-renamed', name });
  return tx.finish();
}
