import {
  blowsOf,
  type CreatureId,
  type FeedEntry,
  type Ledger,
  type LedgerLine,
  type Line,
  plainText,
  sameJson,
} from '@dodeca/protocol';
import { type Audience, isReadable } from '../kernel/audiences.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Creature, Game } from '../kernel/state.ts';

const MOST_LINES = 100;

/** The entry that says most about a change to one creature. */
function reasonFor({ name }: Creature, feed: FeedEntry[], blows: FeedEntry[]): Line | undefined {
  const reasons = [
    feed.filter(({ reverses }) => reverses),
    blows.length > 0
      ? blows
      : feed.filter(({ line }) => plainText(line).includes(name)).slice(0, 1),
  ].flat();
  const lines = (reasons.length > 0 ? reasons : feed.slice(0, 1)).map(({ line }) => line);
  return lines.length > 0
    ? lines.flatMap((line, index) => (index > 0 ? ['. ', ...line] : line))
    : undefined;
}

/** A creature's numbers after a change to any of them. */
export interface Count {
  creature: CreatureId;
  now: Record<string, number>;
  /** What the feed gives as the reason, if anything. */
  reason?: Line;
  hpReason?: Line;
}

/** Of the creatures whose sheets one audience may read. */
export function countsChanged(
  rules: RuleSet,
  audience: Audience,
  [before, after]: [Game['creatures'], Game['creatures']],
  feed: FeedEntry[],
): Count[] {
  if (before === after) return [];
  return Object.values(after).flatMap((creature) => {
    const was = before[creature.id];
    if (creature === was || !isReadable(creature, audience)) return [];
    const now = rules.counts(creature.sheet);
    if (was && isReadable(was, audience) && sameJson(rules.counts(was.sheet), now)) return [];
    const blows = feed.filter((entry) =>
      blowsOf(entry).some((blow) => blow.creature === creature.id),
    );
    const reason = reasonFor(creature, feed, []);
    const hpReason = blows.length > 0 ? reasonFor(creature, feed, blows) : undefined;
    return { creature: creature.id, now, ...(reason && { reason }), ...(hpReason && { hpReason }) };
  });
}

/** `label` is the reason where the feed gave none. */
export type Counted = Count & { moment: number; label: string };

/** The history of one of a creature's numbers. */
export function ledgerOf(changes: Counted[], count: string): Ledger {
  const lines: LedgerLine[] = [];
  let from: number | null = null;
  for (const { now, moment, label, reason, hpReason } of changes) {
    const to = now[count] ?? 0;
    const why = (count === 'hp' ? hpReason : undefined) ?? reason ?? [label];
    if (from === null ? count in now : from !== to)
      lines.push({ moment, from, to, line: from === null ? ['At the start'] : why });
    from = to;
  }
  return { lines: lines.slice(-MOST_LINES), more: lines.length > MOST_LINES };
}
