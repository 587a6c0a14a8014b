// A fight whose turns go down a list. A row is one creature, or like monsters that share their turn.
import { type CreatureId, isMember } from '@dodeca/protocol';
import { type Audience, isKnown } from '../../../kernel/audiences.ts';
import type { Fight, Place } from '../../../kernel/fight.ts';
import type { RuleSet } from '../../../kernel/rule-set.ts';
import type { Creature, Game } from '../../../kernel/state.ts';
import { byName } from '../../creatures/names.ts';
import { rankAmongEquals } from '../order.ts';

export interface Row extends Place {
  precedence: number | null;
  creatures: [Creature, ...Creature[]];
}

const NO_PLACE: Place = { initiative: null, rank: null };

/** What like monsters have in common. Null for somebody who always has a turn of their own. */
export const bandOf = (creature: Creature): string | null =>
  isMember(creature) || creature.person
    ? null
    : [creature.kind, creature.side, creature.truth !== null].join();

/** No member's name counts in a band's place, since that member may be hidden. */
function inOrder(a: Row, b: Row): number {
  const [[one], [other]] = [a.creatures, b.creatures];
  const [ours, theirs] = [bandOf(one) ?? '', bandOf(other) ?? ''];
  return (
    (a.rank === b.rank ? 0 : (b.rank ?? -Infinity) - (a.rank ?? -Infinity)) ||
    rankAmongEquals({ ...a, creature: one }) - rankAmongEquals({ ...b, creature: other }) ||
    Number(ours > theirs) - Number(ours < theirs) ||
    (b.initiative ?? 0) - (a.initiative ?? 0) ||
    byName(one, other)
  );
}

/** Those with no initiative come last. */
export function rowsOf({ creatures, fight }: Game, audience: Audience = 'gm'): Row[] {
  const rows = new Map<string, Row>();
  const listed = Object.keys(fight?.combatants ?? {}).flatMap((id) => creatures[id] ?? []);
  for (const creature of listed.filter((each) => isKnown(each, audience)).sort(byName)) {
    const { place = NO_PLACE, precedence = null } = fight?.combatants[creature.id] ?? {};
    const key = [bandOf(creature) ?? creature.id, place.initiative, place.rank, precedence].join();
    const row = rows.get(key);
    if (row) row.creatures.push(creature);
    else rows.set(key, { ...place, precedence, creatures: [creature] });
  }
  return [...rows.values()].sort(inOrder);
}

export const knownIn = ({ creatures }: Pick<Row, 'creatures'>): Creature[] =>
  creatures.filter((each) => isKnown(each, 'party'));

export const holdsAny = ({ creatures }: Row, ids: readonly CreatureId[] = []): boolean =>
  creatures.some(({ id }) => ids.includes(id));

/** Those whose turn has begun and not ended. A hidden creature's leaves the last open one going on. */
export const actingNow = ({ fight }: Game): CreatureId[] => [
  ...(fight?.cursor.open.row ?? []),
  ...(fight?.cursor.secret?.row ?? []),
];

export interface Due {
  row: Row;
  round: number;
  /** The party knows none of them. */
  secret: boolean;
}

/** Null for fallen strangers. A fallen hero keeps its turn, which in many games it needs. */
function dueOf(rules: RuleSet, { round, actedIn }: Fight, row: Row): Due | null {
  const able = row.creatures.filter(
    (each) => isMember(each) || rules.footing(each.sheet) === 'standing',
  );
  const known = able.filter((each) => isKnown(each, 'party'));
  const rounds = (known[0] ? known : able).map(({ id }) => Math.max(round, (actedIn[id] ?? 0) + 1));
  return able[0] ? { row, round: Math.min(...rounds), secret: !known[0] } : null;
}

/** The turns to come, one for each row. Who is next is never stored, so coming and going skips nobody. */
export const turnsDue = (rules: RuleSet, fight: Fight, rows: Row[]): Due[] =>
  rows.flatMap((row) => dueOf(rules, fight, row) ?? []).sort((a, b) => a.round - b.round);
