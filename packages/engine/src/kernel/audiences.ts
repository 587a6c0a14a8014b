import { isAlly, isMember, isOnSameSide, type Portrait } from '@dodeca/protocol';
import type { Listener } from './readers.ts';
import type { Lens } from './rule-set.ts';
import type { Creature, Game } from './state.ts';

/** Spectators are shown what the party is, without any seat's own part. */
export type Audience = 'gm' | 'party';
export const AUDIENCES: readonly Audience[] = ['gm', 'party'];

export const audienceOf = (listener: Listener): Audience => (listener === 'gm' ? 'gm' : 'party');

/** Hiding a hero takes its token off the map, but the party still knows its own. */
export const isKnown = (creature: Creature, audience: Audience): boolean =>
  audience === 'gm' || !creature.hidden || isMember(creature);

export const isTokenShown = (creature: Creature, audience: Audience): boolean =>
  audience === 'gm' || !creature.hidden;

export const isReadable = (creature: Creature, audience: Audience): boolean =>
  audience === 'gm' || isMember(creature);

/** A side always sees its own, but for an ally that the party would not know to be there. */
export const canSee = (viewer: Pick<Creature, 'side'>, other: Creature): boolean =>
  !other.hidden || (isOnSameSide(viewer, other) && (!isAlly(other) || isMember(other)));

const portraitOf = ({ name, art, side, color, person, face, truth }: Creature): Portrait =>
  person && face && !truth ? { name, art, side, color, face } : { name, art, side, color };

/** Looks in one game after another: that after an event, and that before it for a creature that it took away. */
export function lensFor(audience: Audience, ...games: Game[]): Lens {
  const find = (id: string): Creature | undefined =>
    games.find(({ creatures }) => creatures[id])?.creatures[id];
  return {
    gm: audience === 'gm',
    who(id) {
      const creature = find(id);
      return creature && isKnown(creature, audience) ? portraitOf(creature) : null;
    },
    reads(id) {
      const creature = find(id);
      return creature !== undefined && isReadable(creature, audience);
    },
  };
}
