import type { CreatureId, Modifier } from '@dodeca/protocol';

export const ROLL_LIMITS = { tn: 99, modifier: 99, nameLength: 30, rollers: 30 };

/** What the GM says of any roll, beside what is rolled. */
export interface Stakes {
  tn?: number;
  /** Only the GM learns the TN, and who made it. */
  secret?: boolean;
  modifier?: Modifier;
}

export interface RequestFrameOf<Terms, Attempt> {
  type: 'roll-request';
  terms: Terms;
  asked: CreatureId[];
  /** Those who had already fallen when the GM asked them all the same. */
  fallen?: CreatureId[];
  attempts: Attempt[];
}

/** To the party, a secret TN is the same as none. */
export const knownTn = ({ tn, secret }: Stakes, lens: { gm: boolean }): number | undefined =>
  secret && !lens.gm ? undefined : tn;

/** "Notice against TN 6", as far as the audience knows the TN. */
export function againstTn(name: string, stakes: Stakes, lens: { gm: boolean }): string {
  const tn = knownTn(stakes, lens);
  return tn === undefined ? name : `${name} against ${stakes.secret ? 'secret ' : ''}TN ${tn}`;
}
