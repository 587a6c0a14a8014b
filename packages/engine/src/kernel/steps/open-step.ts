import type { Dice } from '@dodeca/dice';
import { type FeedEntry, plainText, sameJson } from '@dodeca/protocol';
import type { Audience } from '../audiences.ts';
import type { Throw } from '../dice/throw.ts';
import type { Game } from '../state.ts';
import { andTheRest, type RecordedStep, sourceIn } from './step.ts';

/** A step while its command is still being decided. */
export interface OpenStep extends Pick<
  RecordedStep,
  'action' | 'cause' | 'source' | 'corrected' | 'by'
> {
  label?: string;
  base: Game;
  entries: Record<Audience, FeedEntry[]>;
  /** Where its throws begin among those of the command. */
  firstThrow: number;
  looseDice?: Dice;
  revealed?: true;
}

function labelFor({ label, entries }: OpenStep): string | null {
  const [first] = entries.gm;
  const name = label ?? (first ? (first.card?.title ?? plainText(first.line)) : null);
  return entries.gm.filter(({ card }) => card).length > 1 ? andTheRest(name) : name;
}

/** Null when there is nothing to undo or correct. `resumed` is set for an action that had to wait. */
export function closed(
  open: OpenStep,
  game: Game,
  throws: Throw[],
  { changed, resumed }: { changed: boolean; resumed: boolean },
): RecordedStep | null {
  const { action, entries, cause, source, corrected, by, revealed } = open;
  const toldParty = entries.party.length > 0;
  const rolled = throws.some((each) => each.by !== null);
  // A roll can leave the game as it was, and its card is part of an action all the same.
  const told = toldParty || entries.gm.length > 0;
  if (!changed && !(told && (resumed || rolled))) return null;

  const step: RecordedStep = { action, label: labelFor(open), toldParty };
  // Most commands of a rule set can never be corrected, and some are large.
  if (cause && (rolled || cause.targets.length > 0 || action in game.procedures))
    step.cause = cause;
  if (throws.length > 0 && (rolled || step.cause)) step.throws = throws;

  if (source && !sameJson(source, sourceIn(step))) step.source = source;
  if (corrected) step.corrected = corrected;
  if (by) step.by = by;
  if (by && !revealed && throws.length === 0) step.harmless = true;
  return step;
}
