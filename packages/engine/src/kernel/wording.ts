import type { GroupId, Telling } from '@dodeca/protocol';
import { lensFor } from './audiences.ts';
import { marked } from './dice/marks.ts';
import type { Throw } from './dice/throw.ts';
import { contextOf, type EngineEventEntry, type Typed } from './events.ts';
import { gameOf, knownTo } from './focus.ts';
import { groupName, isSplit } from './groups.ts';
import { readersAt, readersOf } from './readers.ts';
import type { RuleSet } from './rule-set.ts';
import type { Game, TableState } from './state.ts';
import type { Tellings } from './tellings.ts';

/** An event that has just been written into the state. */
export interface Happened {
  rules: RuleSet;
  event: Typed;
  group: GroupId;
  before: Game;
  state: TableState;
  /** Of its action so far, where some may be real dice. */
  throws: Throw[];
  /** See `Tellings.add`. */
  appendFrom: number | undefined;
}

/** Puts an event into words for the GM, and for those of the party whom it concerns. */
export function tellEvent(
  tellings: Tellings,
  entry: EngineEventEntry<Typed>,
  { rules, event, group, before, state, throws, appendFrom }: Happened,
): void {
  const { game, room } = state;
  const split = isSplit(game);
  const from = split && !entry.toAll?.(event) ? group : undefined;
  const own = [gameOf(rules, game, group), gameOf(rules, before, group)] as const;
  const all = [knownTo(rules, game, group), knownTo(rules, before, group)];
  const [gm, party] = [lensFor('gm', ...all), lensFor('party', ...own)];

  for (const lens of [gm, party]) {
    let telling: (Telling & { group?: string }) | null | undefined = entry.tell?.(
      event,
      lens,
      contextOf(rules, event),
    );
    if (!telling) continue;
    if (telling.card && !telling.speech)
      telling = { ...telling, card: marked(telling.card, own[0], throws) };
    if (from) telling = { ...telling, group: groupName(game, from) };
    const readers = split && (from ? readersOf(state, from) : readersAt(room));
    tellings.add(telling, lens.gm ? 'gm' : readers || 'party', from, appendFrom);
  }
  const confidence = entry.confide?.(event, party);
  if (confidence) tellings.confide(confidence);
}
