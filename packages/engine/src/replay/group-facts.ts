// While the party is split, a listener's recap is of all their groups, whichever they were looking at.
import type { FeedEntry, GroupId } from '@dodeca/protocol';
import { fightView } from '../game/fight/view.ts';
import { sceneOf } from '../game/scenes/scene.ts';
import { audienceOf, isKnown } from '../kernel/audiences.ts';
import { gameOf } from '../kernel/focus.ts';
import { groupName, groupWith, hasGroup, isSplit, membersOf, PARTY } from '../kernel/groups.ts';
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

/** The group that one has become part of, or else itself. */
function heirOf(before: Game, after: Game, group: GroupId): GroupId {
  if (hasGroup(after, group)) return group;
  const [member] = membersOf(before, group).flatMap(({ id }) => after.creatures[id] ?? []);
  return (member && groupWith(after, member)) ?? group;
}

const ofGroup = (group: GroupId, facts: Fact[]): Fact[] =>
  facts.map((fact) => (group === PARTY ? fact : { ...fact, group }));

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
  const earlier = groupsOf(before, listener).map((id) => ({
    id,
    heir: heirOf(before.game, after.game, id),
    scenery: sceneryOf(rules, listener, before, id),
  }));
  const roundOf = ({ scenery }: { scenery: Scenery }): number => scenery.fight?.round ?? 0;

  return [...new Set([...earlier.map(({ heir }) => heir), ...present])].flatMap((group) => {
    // Of the fights of groups that have become one, the longest goes on.
    const [first, ...others] = earlier
      .filter(({ heir }) => heir === group)
      .sort((a, b) => roundOf(b) - roundOf(a));
    const ended = others
      .filter(roundOf)
      .flatMap(({ id }) =>
        ofGroup(id, [{ kind: 'fight-ended', outcome: 'joined another', unplayed: false }]),
      );
    const passed =
      first?.scenery.fight && first.id !== group
        ? ofGroup(first.id, [{ kind: 'fight-passed', to: group === PARTY ? null : group }])
        : [];
    const facts = factsOf(
      first?.scenery ?? NOWHERE,
      sceneryOf(rules, listener, after, group),
      feed.filter((entry) => isFrom(group, entry)),
    );
    return [...ended, ...passed, ...ofGroup(group, facts)];
  });
}
