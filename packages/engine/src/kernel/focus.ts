// The table as if one group were all the party. Rules, sight, fights and views are given nothing
// else, so none of them can act on another group or tell of it. Unsplit, it is the table itself.

import { cached, type GroupId, sameJson } from '@dodeca/protocol';
import { groupIds, groupIn, groupsAt, groupWith, isMember, isSplit, pacingOf } from './groups.ts';
import { exploredBy, knownAs } from './knowledge.ts';
import { projectRecord } from './records.ts';
import type { RuleSet } from './rule-set.ts';
import type { Creature, Game, Pending, Scene, TableState } from './state.ts';
import { concerns } from './steps/step.ts';

/** As `cached`, with an answer kept for each group. */
function perGroup<Subject extends object, Rest extends unknown[], Answer>(
  workOut: (subject: Subject, group: GroupId, ...rest: Rest) => Answer,
): typeof workOut {
  const known = new WeakMap<Subject, Map<GroupId, { rest: Rest; answer: Answer }>>();
  return (subject, group, ...rest) => {
    const answers = known.get(subject) ?? new Map<GroupId, { rest: Rest; answer: Answer }>();
    const last = answers.get(group);
    if (last?.rest.every((arg, index) => arg === rest[index])) return last.answer;
    const answer = workOut(subject, group, ...rest);
    known.set(subject, answers.set(group, { rest, answer }));
    return answer;
  };
}

const creatureAs = perGroup(
  (creature: Creature, _, name: string, unmetAs: string | null, hidden: boolean): Creature => {
    const known = { ...creature, name, unmetAs, hidden };
    return sameJson(known, creature) ? creature : known;
  },
);

const sceneAs = perGroup((scene: Scene, _, explored: Scene['explored']): Scene =>
  explored === scene.explored ? scene : { ...scene, explored },
);

const worldWith = cached((share: object, world: unknown, { parting }: RuleSet) =>
  parting?.withShare(world, share),
);

const NOBODY = {};

const allKnown = perGroup((game: Game, group, rules: RuleSet): Game => {
  const { scene, mapShown, fight, procedures, remembered } = groupIn(game, group);
  const share = game.apart[group]?.share;
  return {
    scene,
    mapShown,
    fight,
    procedures,
    remembered,
    world: share ? worldWith(share, game.world, rules) : game.world,
    creatures: projectRecord(game.creatures, (creature) => {
      const { name, unmetAs, hidden } = knownAs(game, group, creature);
      return creatureAs(creature, group, name, unmetAs, hidden);
    }),
    scenes: projectRecord(game.scenes, (each, id) =>
      sceneAs(each, group, exploredBy(game, group, id)),
    ),
    apart: NOBODY,
    ...(game.packs && { packs: game.packs }),
  };
});

/** One group's game with every creature still in it, each as that group knows it. */
export const knownTo = (rules: RuleSet, game: Game, group: GroupId): Game =>
  isSplit(game) ? allKnown(game, group, rules) : game;

/** The groups that have to do with a creature: as its own, as a foe, in sight, or in its scene. */
export function groupsNear(game: Game, creature: Creature): GroupId[] {
  const own = groupWith(game, creature);
  if (own && isMember(creature)) return [own];
  const ids = groupIds(game);
  const seeing = ids.filter((id) => id !== own && !knownAs(game, id, creature).hidden);
  if (own || seeing.length > 0) return own ? [own, ...seeing] : seeing;
  const scene = ids
    .map((id) => groupIn(game, id).scene)
    .find((id) => game.scenes[id]?.tokens[creature.id]);
  return scene === undefined ? ids : groupsAt(game, scene);
}

const ownGame = perGroup((game: Game, group, rules: RuleSet): Game => {
  const known = allKnown(game, group, rules);
  const creatures = projectRecord(game.creatures, (creature, id) =>
    groupsNear(game, creature).includes(group) ? (known.creatures[id] ?? null) : null,
  );
  return { ...known, creatures };
});

/** One group's game, without the creatures that only other groups have to do with. */
export const gameOf = (rules: RuleSet, game: Game, group: GroupId): Game =>
  isSplit(game) ? ownGame(game, group, rules) : game;

const ownPending = perGroup((pending: Pending, group, game: Game): Pending => {
  const { step, autoPlay, phasePlay, dueAt } = pacingOf(pending, group);
  return {
    step,
    autoPlay,
    phasePlay,
    dueAt,
    prompts: projectRecord(pending.prompts, (prompt) =>
      prompt.action in game.procedures ? prompt : null,
    ),
    awaited: projectRecord(pending.awaited, (awaited) =>
      awaited.wanted.by in game.creatures ? awaited : null,
    ),
    apart: NOBODY,
  };
});

const ownHistory = perGroup((history: TableState['history'], group): TableState['history'] => ({
  done: history.done.filter((step) => concerns(step, group)),
  undone: history.undone.filter(
    ({ steps, rewind }) => rewind ?? steps.some((step) => concerns(step, group)),
  ),
  steps: history.steps,
}));

const ownState = perGroup((state: TableState, group, rules: RuleSet): TableState => {
  const game = ownGame(state.game, group, rules);
  return {
    room: state.room,
    game,
    pending: ownPending(state.pending, group, game),
    history: ownHistory(state.history, group),
  };
});

/** The patches in its history still lead into the whole game. */
export const stateOf = (rules: RuleSet, state: TableState, group: GroupId): TableState =>
  isSplit(state.game) ? ownState(state, group, rules) : state;
