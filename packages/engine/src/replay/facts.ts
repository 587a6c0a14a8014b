// What a recap is made of. All of it comes from one audience's views and feed, and so holds no secret.

import {
  campOf,
  type Chapter,
  type CreatureId,
  type CreatureView,
  type Die,
  type FeedEntry,
  fightsForParty,
  type FightView,
  type GroupId,
  isFoe,
  isHero,
  isOfParty,
  type Line,
  type SeatId,
  strong,
} from '@dodeca/protocol';
import { byName } from '../game/creatures/names.ts';

/** As much of a view as its facts come from. */
export interface Scenery {
  fight: FightView | null;
  scene: { name: string } | null;
  creatures: Record<CreatureId, Figure>;
  seats: Record<SeatId, { name: string }>;
}

type Figure = Pick<
  CreatureView,
  'id' | 'name' | 'side' | 'footing' | 'follows' | 'owner' | 'lentTo'
>;

/** `group` tells fights apart that go on at once. */
export type Fact = { group?: GroupId } & (
  | { kind: 'fight-began'; scene: string | null }
  | { kind: 'round'; round: number }
  | { kind: 'foes'; names: Record<CreatureId, string> }
  /** `unplayed` when its last round had got no further than the plans. */
  | { kind: 'fight-ended'; outcome: Chapter['outcome']; unplayed: boolean }
  /** It goes on as the fight of the group that its own has joined. */
  | { kind: 'fight-passed'; to: GroupId | null }
  | { kind: 'fall' | 'loot' | 'rank'; line: Line }
  | { kind: 'dice'; player: string; dice: Die[] }
);

function outcomeOf({ combatants }: FightView, { creatures }: Scenery): Chapter['outcome'] {
  const fighting = Object.entries(combatants).flatMap(([id, { routed }]) => {
    const creature = creatures[id];
    return creature?.footing === 'standing' && !routed ? campOf(creature) : [];
  });
  if (!fighting.includes('party')) return 'lost';
  return fighting.includes('foes') ? 'broken off' : 'won';
}

/** Those who only lie there, as an earlier fight left them, have no part in this one. */
const foesIn = ({ fight, creatures }: Scenery): Figure[] =>
  Object.keys(fight?.combatants ?? {})
    .flatMap((id) => creatures[id] ?? [])
    .filter(isFoe)
    .filter(({ id, footing }) => footing === 'standing' || fight?.acting?.targets.includes(id));

function* fightFacts(before: Scenery, after: Scenery): Generator<Fact> {
  const [was, { fight, scene }] = [before.fight, after];
  if (!fight) {
    if (!was) return;
    const unplayed = was.list ? was.round === 1 && !was.acting : was.phase === was.phases[0]?.id;
    yield { kind: 'fight-ended', outcome: outcomeOf(was, before), unplayed };
    return;
  }
  if (!was) yield { kind: 'fight-began', scene: scene?.name ?? null };
  if (fight.round !== was?.round) yield { kind: 'round', round: fight.round };
  const known = new Set(foesIn(before).map(({ id }) => id));
  const newcomers = foesIn(after).filter(({ id }) => !known.has(id));
  if (newcomers.length > 0) {
    yield { kind: 'foes', names: Object.fromEntries(newcomers.map(({ id, name }) => [id, name])) };
  }
}

function* falls(before: Scenery, after: Scenery): Generator<Fact> {
  if (before.creatures === after.creatures) return;
  const fallen = Object.values(after.creatures)
    .filter(isHero)
    .filter(({ id, footing }) => {
      const was = before.creatures[id]?.footing ?? footing;
      return ![footing, 'dead'].includes(was) && footing !== 'standing';
    });
  for (const { name, footing } of fallen.sort(byName)) {
    const when = after.fight ? ` in round ${after.fight.round}` : '';
    yield {
      kind: 'fall',
      line: [strong(name), `${footing === 'dead' ? ' dies' : ' falls'}${when}`],
    };
  }
}

/** Rolls in the chat are left out of a player's luck, since anyone can make any number of them. */
function* feedFacts(
  { creatures, seats }: Scenery,
  { line, milestone, card, speech }: FeedEntry,
): Generator<Fact> {
  if (milestone) yield { kind: milestone, line };
  for (const { who, dice } of speech ? [] : (card?.rolls ?? [])) {
    if (!fightsForParty(who)) continue;
    const roller = Object.values(creatures).find(
      (each) => (isOfParty(each) || each.lentTo !== null) && each.name === who.name,
    );
    const player = seats[roller?.lentTo ?? roller?.owner ?? '']?.name;
    if (roller && dice.length > 0) yield { kind: 'dice', player: player ?? 'GM', dice };
  }
}

export const factsOf = (before: Scenery, after: Scenery, feed: FeedEntry[]): Fact[] => [
  ...fightFacts(before, after),
  ...falls(before, after),
  ...feed.flatMap((entry) => [...feedFacts(after, entry)]),
];
