// While the party is split, a listener's recap is of all their groups, whichever they were looking at.
import type { FeedEntry, GroupId } from '@dodeca/protocol';
import { fightView } from '../game/fight/view.ts';
import { sceneOf } from '../game/scenes/scene.ts';
import { audienceOf, isKnown } from '../kernel/audiences.ts';
import { gameOf } from '../kernel/focus.ts';
import { groupName, isSplit, PARTY } from '../kernel/groups.ts';
import { groupsOf, type Listener } from '../kernel/readers.ts';
import { projectRecord } from '../kernel/records.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Game, TableState } from '../kernel/state.ts';
import { type Fact, factsOf, type Scenery } from './facts.ts';

export function creaturesOf(
  rules: RuleSet,
  listener: Listener,
  state: TableState,
): Game['creatures'] {
  const { game } = state;
  if (listener === 'gm' || !isSplit(game)) return game.creatures;
  const own = groupsOf(state, listener).map((group) => gameOf(rules, game, group).creatures);
  return Object.fromEntries(own.flatMap((creatures) => Object.entries(creatures)));
}

const NOWHERE: Scenery = { fight: null, scene: null, creatures: {}, seats: {} };

function sceneryOf(rules: RuleSet, listener: Listener, state: TableState, group: GroupId): Scenery {
  if (!groupsOf(state, listener).includes(group)) return NOWHERE;
  const [game, audience] = [gameOf(rules, state.game, group), audienceOf(listener)];
  return {
    fight: fightView(rules, game, audience),
    scene: game.mapShown ? sceneOf(game) : null,
    creatures: projectRecord(game.creatures, (creature) =>
      isKnown(creature, audience) ? { ...creature, footing: rules.footing(creature.sheet) } : null,
    ),
    seats: state.room.seats,
  };
}

export function factsOfGroups(
  rules: RuleSet,
  listener: Listener,
  [before, after]: [TableState, TableState],
  feed: FeedEntry[],
): Fact[] {
  const present = groupsOf(after, listener);
  const isFrom = (group: GroupId, entry: FeedEntry): boolean =>
    present.includes(group) &&
    (entry.group === undefined
      ? group === present[0]
      : entry.group === groupName(after.game, group));
  return [...new Set([...groupsOf(before, listener), ...present])].flatMap((group) =>
    factsOf(
      sceneryOf(rules, listener, before, group),
      sceneryOf(rules, listener, after, group),
      feed.filter((entry) => isFrom(group, entry)),
    ).map((fact) => (group === PARTY ? fact : { ...fact, group })),
  );
}
