import type { Play } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { Recurring } from '../abilities/ability.ts';

/** What every effect has. Each rule set adds the kinds that it knows. */
export interface Lasting {
  /** By the game clock; null when it has no set end. */
  until: number | null;
  /** The first roll that it changes uses it up. */
  once?: true;
  /** It counts in rounds, and ends with the fight at the latest. */
  inFight?: true;
  /** A condition's own icon, what it does at each End, and whether it stops its bearer. */
  art?: string;
  eachRound?: Recurring[];
  losesTurns?: boolean;
}

/** Effects go by an id of their own: the same id again replaces one. */
export interface Affected<Effect extends Lasting = Lasting> {
  effects: Record<string, Effect>;
}

/** In the order of their ids, since a stored record may come back with its keys in another. */
export const listed = <Effect>(effects: Record<string, Effect>): [id: string, effect: Effect][] =>
  Object.entries(effects).sort(([a], [b]) => (a < b ? -1 : 1));

export const hasRunOut = ({ until }: Lasting, clock: number): boolean =>
  until !== null && until <= clock;

/** Whatever causes an effect tells of it, so these are silent. */
export type EffectEvent<Effect extends Lasting = Lasting> =
  | { type: 'effect-set'; creature: CreatureId; id: string; effect: Effect }
  | { type: 'effect-ended'; creature: CreatureId; id: string };

export function setEffect<Effect extends Lasting>(
  play: Play<Affected<Effect>>,
  creature: CreatureId,
  id: string,
  effect: NoInfer<Effect>,
): void {
  play.record<EffectEvent>({ type: 'effect-set', creature, id, effect });
}

export function endEffect(play: Play, creature: CreatureId, id: string): void {
  play.record<EffectEvent>({ type: 'effect-ended', creature, id });
}

export function endEffects<Effect extends Lasting>(
  play: Play<Affected<Effect>>,
  isOver: (effect: Effect) => boolean,
): void {
  for (const { id: creature, sheet } of Object.values(play.game.creatures)) {
    for (const [id, effect] of listed(sheet.effects)) {
      if (isOver(effect)) endEffect(play, creature, id);
    }
  }
}
