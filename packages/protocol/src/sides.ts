// Who fights whom, and who goes with the party. Each holds of a creature and of its view alike.
import type { Camp, CreatureId, SeatId, Side } from './identity.ts';

interface Sided {
  side: Side;
}

/** A hero, or one that a hero has summoned or commands. */
export const isOfParty = ({ side }: Sided): boolean => side === 'party';
export const isAlly = ({ side }: Sided): boolean => side === 'allies';
export const isNeutral = ({ side }: Sided): boolean => side === 'neutral';
export const isFoe = ({ side }: Sided): boolean => side === 'foes';

export const isHero = (creature: Sided & { follows: CreatureId | null }): boolean =>
  isOfParty(creature) && creature.follows === null;

/** It goes where its group goes, sees for it, and has a sheet that the players read. */
export const isMember = (creature: Sided & { lentTo: SeatId | null; hired?: true }): boolean =>
  isOfParty(creature) || (isAlly(creature) && (creature.hired ?? creature.lentTo !== null));

export const campOf = ({ side }: Sided): Camp | null =>
  side === 'allies' ? 'party' : side === 'neutral' ? null : side;

export const fightsForParty = (creature: Sided): boolean => campOf(creature) === 'party';

export const isOnSameSide = (one: Sided, other: Sided): boolean =>
  !isNeutral(one) && campOf(one) === campOf(other);

/** A neutral is nobody's enemy. */
export const opposes = (one: Sided, other: Sided): boolean =>
  !isNeutral(one) && !isNeutral(other) && campOf(one) !== campOf(other);
