import type { Dice } from '@dodeca/dice';
import { type FeedEntry, plainText, sameJson } from '@dodeca/protocol';
import type { Throw } from '../dice/throw.ts';
import { heardOfAny } from './heard.ts';
import type { Game } from '../state.ts';
import type { Told } from '../tellings.ts';
import { andTheRest, type RecordedStep, sourceIn } from './step.ts';

/** A step while its command is still being decided. */
export interface OpenStep extends Pick<
  RecordedStep,
  'action' | 'groups' | 'cause' | 'source' | 'corrected' | 'by'
> {
  label?: string;
  base: Game;
  /** Where its entries and its throws begin among those of the command. */
  firstTold: number;
  firstThrow: number;
  looseDice?: Dice;
  revealed?: true;
}

function labelFor(label: string | undefined, entries: FeedEntry[]): string | null {
  const [first] = entries;
  const name = label ?? (first ? (first.card?.title ?? plainText(first.line)) : null);
  return entries.filter(({ card }) => card).length > 1 ? andTheRest(name) : name;
}

/** Null when there is nothing to undo or correct. `resumed` is set for an action that had to wait. */
export function closed(
  open: OpenStep,
  told: Told[],
  throws: Throw[],
  { changed, resumed, waits }: Record<'changed' | 'resumed' | 'waits', boolean>,
): RecordedStep | null {
  const { action, groups, cause, source, corrected, by, revealed } = open;
  const rolled = throws.some((each) => each.by !== null);
  // A roll can leave the game as it was, and its card is part of an action all the same.
  if (!changed && !(told.length > 0 && (resumed || rolled))) return null;

  const label = labelFor(
    open.label,
    told.flatMap(({ entry, to }) => (to === 'gm' ? entry : [])),
  );
  const { toldParty, heardBy } = heardOfAny(
    told.map(({ to }) => ({ toldParty: to !== 'gm', heardBy: Array.isArray(to) ? to : undefined })),
  );
  const step: RecordedStep = { action, label, toldParty };
  if (heardBy) step.heardBy = heardBy;
  if (groups) step.groups = groups;
  // Most commands of a rule set can never be corrected, and some are large.
  if (cause && (rolled || cause.targets.length > 0 || waits)) step.cause = cause;
  if (throws.length > 0 && (rolled || step.cause)) step.throws = throws;

  if (source && !sameJson(source, sourceIn(step))) step.source = source;
  if (corrected) step.corrected = corrected;
  if (by) step.by = by;
  if (by && !revealed && throws.length === 0) step.harmless = true;
  return step;
}
