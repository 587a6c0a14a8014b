import { type CreatureId, type GroupId, listLine, strong } from '@dodeca/protocol';
import { copyOf, type EventTable, snapshotOf } from '../../kernel/events.ts';
import { groupIn, PARTY } from '../../kernel/groups.ts';
import { exploredBy, knownAs, learn } from '../../kernel/knowledge.ts';
import type { Listener } from '../../kernel/readers.ts';
import { projectRecord } from '../../kernel/records.ts';
import { enrol, tellOf } from '../creatures/events.ts';
import { dissolve, forsake, pool, shareOf, succeed } from './absorb.ts';

type GroupEvent =
  /** Told before the split, so that both sides hear it. */
  | { type: 'leave-taken'; heroes: CreatureId[] }
  | { type: 'group-split'; group: GroupId; creatures: CreatureId[] }
  /** The named group joins the one that this happens to. `withFight` if its fight is the one that goes on. */
  | { type: 'group-joined'; group: GroupId; withFight: boolean; heroes: CreatureId[][] }
  /** Nobody is left in it. */
  | { type: 'group-ended'; group: GroupId }
  | { type: 'party-succeeded'; group: GroupId }
  /** As the group that it is about to join knows them, or to tell them from those. */
  | { type: 'renumbered'; creatures: { id: CreatureId; from: string; name: string }[] }
  | { type: 'turned'; listener: Listener; group: GroupId };

export const groupEvents: EventTable<GroupEvent> = {
  'leave-taken': { tell: ({ heroes }, lens) => tellOf(lens, heroes, 'splits off', 'split off') },
  'group-split': {
    evolve({ game }, { group, creatures }, { rules, group: parent }) {
      const was = snapshotOf(game);
      const { scene, mapShown, remembered } = groupIn(was, parent);
      const share = shareOf(rules, was, parent);
      game.apart[group] = copyOf({
        scene,
        mapShown,
        fight: null,
        procedures: {},
        remembered,
        known: projectRecord(was.creatures, (creature) => {
          const known = knownAs(was, parent, creature);
          return known.unmetAs === null ? known : null;
        }),
        explored: projectRecord(was.scenes, (_, id) => exploredBy(was, parent, id)),
        share: (share && rules.parting?.leaving(share)) ?? null,
      });
      for (const id of creatures) enrol(game, id, group);
    },
  },
  'group-joined': {
    reveals: true,
    evolve(state, { group, withFight }, { rules, group: host }) {
      const { game } = state;
      pool(rules, game, host, group);
      if (withFight) groupIn(game, host).fight = copyOf(groupIn(game, group).fight);
      dissolve(state, group, host);
    },
    tell({ heroes }, lens) {
      const [those, these] = heroes.map((ids) =>
        ids.flatMap((id) => lens.who(id)?.name ?? []).sort(),
      );
      if (!those?.[0] || !these?.[0]) return null;
      const verb = those.length > 1 ? ' rejoin ' : ' rejoins ';
      return { line: [...listLine(those.map(strong)), verb, ...listLine(these.map(strong))] };
    },
  },
  'group-ended': {
    evolve(state, { group }, { rules }) {
      forsake(rules, state.game, group, group);
      dissolve(state, group, PARTY);
    },
  },
  'party-succeeded': {
    evolve(state, { group }, { rules }) {
      forsake(rules, state.game, PARTY, group);
      succeed(rules, state, group);
      dissolve(state, group, PARTY);
    },
  },
  renumbered: {
    evolve({ game }, { creatures }, { group }) {
      for (const { id, name } of creatures) learn(game, group, id, { name });
    },
    tell({ creatures }, lens) {
      const seen = creatures.filter(({ id }) => lens.who(id));
      if (seen.length === 0) return null;
      return {
        line: seen.flatMap(({ from, name }, index) => [
          ...(index > 0 ? [', '] : []),
          strong(from),
          ' is now ',
          strong(name),
        ]),
        renames: seen.map(({ from, name }) => [from, name]),
      };
    },
  },
  turned: { evolve: ({ room }, { listener, group }) => (room.turnedTo[listener] = group) },
};
