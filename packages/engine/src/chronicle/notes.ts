// What a recap is made of. All of it comes from one audience's views and feed, and so holds no secret.

import {
  type ActionId,
  type Chapter,
  type CreatureId,
  type Die,
  type FeedEntry,
  type Line,
  strong,
  type TableView,
} from '@dodeca/protocol';
import { byName } from '../creatures/names.ts';

export type Fact =
  | { kind: 'fight-began'; scene: string | null }
  | { kind: 'round'; round: number }
  | { kind: 'foes'; names: Record<CreatureId, string> }
  | { kind: 'fight-ended'; outcome: Chapter['outcome'] }
  | { kind: 'fall' | 'loot' | 'rank'; line: Line }
  | { kind: 'dice'; player: string; dice: Die[] };

export type Note = Fact & { position: number; moment: number; action: ActionId | null };

function outcomeOf({ fight, creatures }: TableView): Chapter['outcome'] {
  const standing = Object.keys(fight?.combatants ?? {}).flatMap((id) => {
    const creature = creatures[id];
    return creature?.footing === 'standing' ? creature.side : [];
  });
  if (!standing.includes('party')) return 'lost';
  return standing.includes('foes') ? 'broken off' : 'won';
}

function* fightFacts(before: TableView, after: TableView): Generator<Fact> {
  const { fight, creatures, scene } = after;
  if (!fight) {
    if (before.fight) yield { kind: 'fight-ended', outcome: outcomeOf(before) };
    return;
  }
  if (!before.fight) yield { kind: 'fight-began', scene: scene?.name ?? null };
  if (fight.round !== before.fight?.round) yield { kind: 'round', round: fight.round };
  const newcomers = Object.keys(fight.combatants)
    .filter((id) => !before.fight?.combatants[id])
    .flatMap((id) => creatures[id] ?? [])
    .filter(({ side }) => side === 'foes');
  if (newcomers.length > 0) {
    yield { kind: 'foes', names: Object.fromEntries(newcomers.map(({ id, name }) => [id, name])) };
  }
}

function* falls(before: TableView, after: TableView): Generator<Fact> {
  if (before.creatures === after.creatures) return;
  for (const { id, name, side, follows, footing } of Object.values(after.creatures).sort(byName)) {
    const was = before.creatures[id]?.footing ?? footing;
    if (side !== 'party' || follows || was === footing || was === 'dead' || footing === 'standing')
      continue;
    const when = after.fight ? ` in round ${after.fight.round}` : '';
    yield {
      kind: 'fall',
      line: [strong(name), `${footing === 'dead' ? ' dies' : ' falls'}${when}`],
    };
  }
}

/** Rolls in the chat are left out of a player's luck, since anyone can make any number of them. */
function* feedFacts(
  { creatures, seats }: TableView,
  { line, milestone, card, speech }: FeedEntry,
): Generator<Fact> {
  if (milestone) yield { kind: milestone, line };
  for (const { who, dice } of speech ? [] : (card?.rolls ?? [])) {
    if (who.side !== 'party') continue;
    const roller = Object.values(creatures).find(
      ({ name, side }) => side === 'party' && name === who.name,
    );
    const player = seats[roller?.lentTo ?? roller?.owner ?? '']?.name;
    if (roller && dice.length > 0) yield { kind: 'dice', player: player ?? 'GM', dice };
  }
}

export const factsOf = (before: TableView, after: TableView, feed: FeedEntry[]): Fact[] => [
  ...fightFacts(before, after),
  ...falls(before, after),
  ...feed.flatMap((entry) => [...feedFacts(after, entry)]),
];
