import { type Field, type FieldChange, OPEN_LIMITS, type PoolField } from '@dodeca/open/public';
import { notices } from '../../../ui/notices.svelte.ts';
import { typedNumber } from '../../adventuring/overrides/override.ts';

/** What lets the fields be filled in. */
export interface Filling {
  /** Whose they are, such as a creature's id. Unsaved typing is kept under it. */
  owner: string;
  /** Says whether it was taken. `withChange` makes one to values that are not at the table yet. */
  change(change: FieldChange): Promise<boolean>;
  /** Takes from a pool or adds to it, where that is more than a change of its number. */
  step?(pool: PoolField, by: number): Promise<boolean>;
}

export type Roll = (name: string, formula: string) => unknown;

export const draftOf = ({ owner }: Filling, { id }: Field, part = ''): string =>
  `field:${owner}:${id}:${part}`;

/** Null, with a notice, if the field cannot hold it. */
export function numberFor({ name, kind }: Field, typed: string): number | null {
  const [number, isWhole] = [typedNumber(typed), kind === 'pool'];
  if (Math.abs(number) <= OPEN_LIMITS.number && (!isWhole || Number.isInteger(number)))
    return number;
  const most = OPEN_LIMITS.number.toLocaleString('en');
  notices.show({
    text: `${name} takes a ${isWhole ? 'whole ' : ''}number, up to ${most}.`,
    tone: 'warning',
  });
  return null;
}
