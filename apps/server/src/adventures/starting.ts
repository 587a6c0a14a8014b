import { FIRST_SHOP } from '@dodeca/adventuring/public';
import {
  atOnce,
  decide,
  type Decision,
  entryKey,
  type Environment,
  fold,
  perform,
  type RuleSet,
  takePack,
  textsIn,
  unpack,
} from '@dodeca/engine';
import type { Command, Refused } from '@dodeca/protocol';
import type { Adventure } from './adventure.ts';
import { packOf } from './pack-of.ts';

function accepted(result: Decision | Refused): Decision {
  if (!result.ok) throw new Error(`An adventure could not be started: ${result.reason}`);
  return result;
}

/** A table's opening with the adventure's pack taken and the heroes in its first scene. None of that can be undone. */
export function withAdventure(
  rules: RuleSet,
  opening: Decision,
  adventure: Adventure,
  env: Environment,
): Decision {
  const pack = packOf(adventure);
  const [[seat = ''], scene] = [Object.keys(opening.state.room.seats), env.id()];
  const first = (kind: string): string =>
    entryKey(pack.entries.find((each) => each.kind === kind) ?? { kind, id: '' });
  const ids = { [first('scene')]: scene, [first('shop')]: FIRST_SHOP };
  const newId = (): string => env.id();
  const how = { rules, state: opening.state, ids, newId, uploadId: newId };
  const arrived = atOnce(unpack(pack, { leave: [], own: [] }, how));
  const step = takePack(pack, arrived, { taking: env.id(), seat });
  const taken = accepted(perform(rules, opening.state, step, env));

  const commands: Command[] = [
    { type: 'bring-party', scene },
    { type: 'delete-scene', scene: opening.state.game.scene },
    ...rules.heroes.map(({ id }): Command => ({ type: 'add-hero', hero: id })),
  ];
  const decisions = [taken];
  for (const command of commands)
    decisions.push(accepted(decide(rules, (decisions.at(-1) ?? taken).state, seat, command, env)));
  const events = decisions
    .flatMap((each) => each.events)
    .filter(({ type }) => type !== 'step-recorded');
  return {
    ...opening,
    state: fold(rules, opening.state, events),
    events: [...opening.events, ...events],
    texts: textsIn(arrived),
  };
}
