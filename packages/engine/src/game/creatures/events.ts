import type { Point } from '@dodeca/maps';
import {
  type CreatureId,
  type GroupId,
  isOfParty,
  type SeatId,
  strong,
  type Telling,
} from '@dodeca/protocol';
import { copyOf, type EventTable } from '../../kernel/events.ts';
import { groupIds, isMember, PARTY } from '../../kernel/groups.ts';
import { asStranger, knownAs, learn } from '../../kernel/knowledge.ts';
import type { Lens } from '../../kernel/rule-set.ts';
import type { Acquaintance, Creature, Game } from '../../kernel/state.ts';
import { sceneOf } from '../scenes/scene.ts';
import { sentenceAbout } from './names.ts';

export type Allegiance = Pick<Creature, 'side' | 'color' | 'owner' | 'lentTo' | 'follows'>;

export type CreatureEvent =
  | {
      type: 'placed';
      scene: string;
      arrivals: { creature: Creature; at: Point }[];
      quietly: boolean;
    }
  | { type: 'removed'; creatures: CreatureId[]; quietly: boolean }
  /** `unmet` when the party was not there to hear it, and has yet to meet anyone of that name. */
  | { type: 'renamed'; creature: CreatureId; from: string; name: string; unmet?: true }
  | { type: 'lettered'; creature: CreatureId; from: string; name: string; alone: boolean }
  | {
      type: 'disguised';
      creature: CreatureId;
      from: string;
      as: Pick<Creature, 'name' | 'art' | 'truth' | 'unmetAs'>;
    }
  | { type: 'commanded'; creature: CreatureId; allegiance: Allegiance }
  | { type: 'habit-set'; creature: CreatureId; habit: string; answer: string }
  | { type: 'token-set'; creature: CreatureId; to: Partial<Pick<Creature, 'size' | 'face'>> }
  | { type: 'concealed'; creatures: CreatureId[]; on: boolean }
  | { type: 'lost-from-sight'; creatures: CreatureId[] }
  | {
      type: 'sighted';
      creatures: { id: CreatureId; name: string; from?: string }[];
      quietly: boolean;
    }
  | { type: 'taken-up'; creature: CreatureId; owner: SeatId }
  | { type: 'lent'; creature: CreatureId; to: SeatId | null };

/** A line about those of the creatures that the audience knows of. */
export function tellOf(lens: Lens, ids: CreatureId[], does: string, all: string): Telling | null {
  const names = ids.flatMap((id) => lens.who(id)?.name ?? []);
  const line = sentenceAbout(names, does, all);
  return line && { line };
}

export const forGm = (lens: Lens, telling: Telling | null): Telling | null =>
  lens.gm && telling ? { ...telling, housekeeping: true } : null;

/** A stranger's arrival is news to the party, but not to the GM who placed it. */
function tellArrival(creatures: Creature[], lens: Lens): Telling | null {
  const ids = creatures.map(({ id }) => id);
  if (creatures.every(({ hidden }) => hidden))
    return forGm(lens, tellOf(lens, ids, 'waits out of sight', 'wait out of sight'));
  const telling = tellOf(lens, ids, 'arrives', 'arrive');
  return lens.gm && !creatures.some(isOfParty) ? forGm(lens, telling) : telling;
}

function change(game: Game, id: CreatureId, fields: Partial<Creature>): void {
  const creature = game.creatures[id];
  if (creature) game.creatures[id] = { ...creature, ...fields };
}

function changeWithFollowers(game: Game, id: CreatureId, fields: Partial<Creature>): void {
  for (const each of Object.values(game.creatures)) {
    if (each.id === id || each.follows === id) change(game, each.id, fields);
  }
}

/** A member is with that group from now on, and any other creature with none. */
export function enrol(game: Game, id: CreatureId, group: GroupId): void {
  const creature = game.creatures[id];
  if (!creature) return;
  if (group !== PARTY && isMember(creature)) creature.group = group;
  else delete creature.group;
}

/** The other groups have the new name too, if they had met it by the old. */
function call(
  game: Game,
  group: GroupId,
  id: CreatureId,
  called: Pick<Acquaintance, 'name' | 'unmetAs'>,
): void {
  const creature = game.creatures[id];
  if (!creature) return;
  const { name } = called;
  const unmet = groupIds(game).filter((each) => knownAs(game, each, creature).unmetAs !== null);
  for (const each of groupIds(game))
    learn(
      game,
      each,
      id,
      each === group ? called : { name, unmetAs: unmet.includes(each) ? name : null },
    );
}

export const creatureEvents: EventTable<CreatureEvent> = {
  placed: {
    evolve({ game }, { scene, arrivals }, { group }) {
      for (const { creature, at } of arrivals) {
        const { id, name, unmetAs, hidden } = creature;
        game.creatures[id] = copyOf(creature);
        sceneOf(game, scene).tokens[id] = at;
        if (group === PARTY || unmetAs !== null) continue;
        enrol(game, id, group);
        learn(game, group, id, { name, unmetAs, hidden });
        learn(game, PARTY, id, asStranger(creature));
      }
    },
    tell: ({ arrivals, quietly }, lens) =>
      quietly
        ? null
        : tellArrival(
            arrivals.map(({ creature }) => creature),
            lens,
          ),
  },
  removed: {
    evolve({ game }, { creatures }) {
      for (const id of creatures) {
        Reflect.deleteProperty(game.creatures, id);
        for (const { tokens } of Object.values(game.scenes)) Reflect.deleteProperty(tokens, id);
        for (const { known } of Object.values(game.apart)) Reflect.deleteProperty(known, id);
      }
    },
    // To the party, a creature that is removed and one that is hidden are gone alike.
    tell: ({ creatures, quietly }, lens) =>
      quietly ? null : forGm(lens, tellOf(lens, creatures, 'is removed', 'are removed')),
  },
  renamed: {
    evolve: ({ game }, { creature, name, unmet }, { group }) =>
      call(game, group, creature, { name, unmetAs: unmet ? name : null }),
    tell: ({ creature, from, name, unmet }, lens) =>
      lens.who(creature) && {
        line: [strong(from), ' is now called ', strong(name)],
        renames: [[from, name]],
        ...(unmet && { housekeeping: true }),
      },
  },
  lettered: {
    evolve: ({ game }, { creature, name }, { group }) => learn(game, group, creature, { name }),
    tell: ({ from, name, alone }, lens) =>
      forGm(lens, {
        line: [
          strong(from),
          alone ? ' is the only one, and becomes ' : ' has company, and becomes ',
          strong(name),
        ],
        renames: [[from, name]],
      }),
  },
  disguised: {
    evolve({ game }, { creature, as: { name, unmetAs, ...looks } }, { group }) {
      change(game, creature, copyOf(looks));
      call(game, group, creature, { name, unmetAs });
    },
    tell({ creature, from, as: { name, truth } }, lens) {
      const renames: Telling['renames'] = [[from, name]];
      if (truth)
        return forGm(lens, { line: [strong(from), ' now goes as ', strong(name)], renames });
      if (!lens.who(creature)) return null;
      return from === name
        ? { line: [strong(name), ' shows its true face'] }
        : { line: [strong(from), ' turns out to be ', strong(name)], renames };
    },
  },
  commanded: {
    evolve({ game }, { creature, allegiance }, { group }) {
      change(game, creature, allegiance);
      delete game.creatures[creature]?.hired;
      enrol(game, creature, group);
    },
  },
  'habit-set': {
    evolve({ game }, { creature, habit, answer }) {
      const habits = game.creatures[creature]?.habits;
      if (habits) habits[habit] = answer;
    },
  },
  'token-set': { evolve: ({ game }, { creature, to }) => change(game, creature, to) },
  concealed: {
    evolve({ game }, { creatures, on }) {
      for (const id of creatures) {
        change(game, id, { concealed: on });
        for (const group of on ? groupIds(game) : []) learn(game, group, id, { hidden: true });
      }
    },
    tell: ({ creatures, on }, lens) =>
      on ? forGm(lens, tellOf(lens, creatures, 'is hidden', 'are hidden')) : null,
  },
  'lost-from-sight': {
    evolve({ game }, { creatures }, { group }) {
      for (const id of creatures) learn(game, group, id, { hidden: true });
    },
  },
  sighted: {
    reveals: true,
    evolve({ game }, { creatures }, { group }) {
      for (const { id, name } of creatures)
        learn(game, group, id, { name, hidden: false, unmetAs: null });
    },
    tell({ creatures, quietly }, lens) {
      const ids = creatures.map(({ id }) => id);
      const telling = quietly ? null : tellOf(lens, ids, 'appears', 'appear');
      // Their letters would tell the party how many more there are.
      const renames = creatures.flatMap(({ from, name }): [string, string][] =>
        lens.gm && from ? [[from, name]] : [],
      );
      return telling && renames.length > 0 ? { ...telling, renames } : telling;
    },
  },
  'taken-up': {
    evolve: ({ game }, { creature, owner }) =>
      changeWithFollowers(game, creature, { owner, lentTo: null }),
  },
  lent: {
    evolve({ game }, { creature, to }, { group }) {
      changeWithFollowers(game, creature, { lentTo: to });
      enrol(game, creature, group);
    },
  },
};
