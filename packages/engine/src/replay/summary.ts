import {
  type ActionId,
  type FeedEntry,
  type GroupId,
  plainText,
  type TableView,
} from '@dodeca/protocol';
import type { TableEvent } from '../assembly/features.ts';
import { fold } from '../assembly/fold.ts';
import { isReversal } from '../history/reversals.ts';
import { audienceOf } from '../kernel/audiences.ts';
import { isSplit } from '../kernel/groups.ts';
import { groupsOf, type Listener, lookedAt, type Reader } from '../kernel/readers.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Game, TableState } from '../kernel/state.ts';
import type { RecordedStep } from '../kernel/steps/step.ts';
import { isTyping } from '../table/journal/together/events.ts';
import { tableViewer } from '../views/table-view.ts';
import type { ViewStep } from '../views/watchers.ts';
import { type Fact, factsOf } from './facts.ts';
import { creaturesOf, factsOfGroups } from './group-facts.ts';
import { type Count, countsChanged } from './ledgers.ts';

/** What a commit was to one audience, if it was anything: a moment of its replay. */
export interface Seen {
  label: string;
  /** How many entries it added to the feed. */
  entries?: number;
  /** Where it happened, if that is one of the listener's groups and they were looking at another. */
  group?: GroupId;
  reversals?: Pick<FeedEntry, 'id' | 'reverses'>[];
  facts?: Fact[];
  counts?: Count[];
}

/** All that looking back needs of one commit. It is plain JSON, and is stored as a cache. */
export interface Summary {
  at: number;
  steps: [action: ActionId, toldParty: boolean, heardBy?: Reader[]][];
  /** By listener. While the party is split it has each reader, with null if it was nothing to them. */
  seen: Record<Listener, Seen | null>;
}

export interface Passage {
  at: number;
  events: TableEvent[];
  before: TableState;
  after: TableState;
  shown: Record<Listener, ViewStep>;
  feedOf: (listener: Listener) => FeedEntry[];
}

const CHANGES = {
  asked: 'The table waits for a player',
  fight: 'Plans are made',
  scene: 'The map changes',
  creatures: 'A sheet changes',
  playing: 'The music changes',
  handouts: 'A handout changes',
  name: 'The table is renamed',
  seats: 'Someone leaves the table',
};

/** For a change that the feed is silent about. It must go by the views alone. */
function changeInWords({ before, after, patches }: ViewStep): string {
  if (before.scene?.id !== after.scene?.id) return after.scene?.name ?? 'The map is put away';
  const moved = patches.flatMap(([[part, id = '']]) =>
    part === 'tokens' && before.tokens[id] && after.tokens[id] ? id : [],
  );
  if (moved.length > 1) return `${moved.length} tokens move`;
  if (moved[0]) return `${after.creatures[moved[0]]?.name ?? 'A token'} moves`;
  const changed = Object.entries(CHANGES).find(([part]) =>
    patches.some(([path]) => path[0] === part),
  );
  return changed?.[1] ?? 'A setting changes';
}

function offScreen(
  state: TableState,
  listener: Listener,
  { groups }: RecordedStep,
): GroupId | undefined {
  if (!groups || groups.includes(lookedAt(state, listener))) return undefined;
  return groups.find((id) => groupsOf(state, listener).includes(id));
}

function seenBy(
  rules: RuleSet,
  [listener, shown]: [Listener, ViewStep],
  { before, after, events, feedOf }: Passage,
  step: RecordedStep | undefined,
): Seen | null {
  const [audience, feed, { patches }] = [audienceOf(listener), feedOf(listener), shown];
  const opens = events[0]?.type === 'table-opened';
  // The GM's timeline also has what was done to a scene that is not open.
  const own = audience === 'gm' ? step : undefined;
  const changes = !events.every(isTyping) && patches.some(([[part]]) => part !== 'paused');
  if (!opens && !own && !changes && feed.length === 0) return null;

  const told = feed.find(({ card }) => card) ?? feed[0];
  const seen: Seen = {
    label: told
      ? plainText(told.line)
      : (own?.label ?? (opens ? 'The table is opened' : changeInWords(shown))),
  };
  // A correction is an undo and then an action, and each has its own numbers and facts.
  const undo = step?.corrected ? events.findIndex(({ type }) => type === 'undone') + 1 : 0;
  const base = undo > 0 ? fold(rules, before, events.slice(0, undo)) : before;
  const reversals = feed.filter(({ reverses }) => reverses);
  const rest = undo > 0 ? feed.filter(({ reverses }) => !reverses) : feed;
  const cast = (state: TableState): Game['creatures'] => creaturesOf(rules, listener, state);
  const counts = [
    ...countsChanged(rules, audience, [cast(before), cast(base)], reversals),
    ...countsChanged(rules, audience, [cast(base), cast(after)], rest),
  ];
  const from = (): TableView => (undo > 0 ? tableViewer(rules, listener, base).view : shown.before);
  let facts: Fact[] = [];
  if (isSplit(base.game) || isSplit(after.game)) {
    // Spectators can come to a fight, or leave it, with no step being played.
    if (step ?? !events.some(isReversal))
      facts = factsOfGroups(rules, listener, [base, after], feed);
  } else if (step && !opens) facts = factsOf(from(), shown.after, feed);

  const group = step && offScreen(after, listener, step);
  if (group) seen.group = group;
  if (feed.length > 0) seen.entries = feed.length;
  if (reversals.length > 0)
    seen.reversals = reversals.map(({ id, reverses }) => ({ id, reverses }));
  if (facts.length > 0) seen.facts = facts;
  if (counts.length > 0) seen.counts = counts;
  return seen;
}

export function summaryOf(rules: RuleSet, passage: Passage): Summary {
  const steps = passage.events.flatMap((event) =>
    event.type === 'step-recorded' ? event.step : [],
  );
  const summary: Summary = {
    at: passage.at,
    steps: steps.map(({ action, toldParty, heardBy }) =>
      heardBy ? [action, toldParty, heardBy] : [action, toldParty],
    ),
    seen: {},
  };
  for (const shown of Object.entries(passage.shown)) {
    const seen = seenBy(rules, shown, passage, steps.at(-1));
    if (seen ?? !passage.shown.party) summary.seen[shown[0]] = seen;
  }
  return summary;
}
