import { endEffect, listed, standingModifiers } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { Modifier } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import type { XDicePlay } from '../play.ts';
import { conditionsOn, type Effect, type Occasion } from './effect.ts';

type Bonus = Modifier & { kind: 'modifier'; on: string };

function bearsOn<Each extends Effect | Bonus>(
  effect: Each,
  purpose: Occasion,
): effect is Each & Bonus {
  if (effect.kind !== 'modifier') return false;
  const isRoll = purpose === 'attack' || purpose === 'save' || purpose === 'check';
  return effect.on === purpose || (effect.on === 'rolls' && isRoll);
}

/** All that a creature's effects add to one kind of roll, or to its AC. */
export const modifiersOn = (sheet: Sheet, purpose: Occasion): Modifier[] => [
  ...conditionsOn(sheet).flatMap((condition) => {
    const amount = purpose === 'attack' || purpose === 'defence' ? condition[purpose] : undefined;
    return amount === undefined ? [] : { name: condition.name, amount };
  }),
  ...[...standingModifiers(sheet), ...listed(sheet.effects).map(([, effect]) => effect)].flatMap(
    (effect) => (bearsOn(effect, purpose) ? { name: effect.name, amount: effect.amount } : []),
  ),
];

/** Ends the modifiers that were given for one roll. */
export function useUp(
  play: XDicePlay,
  { id: creature, sheet }: Creature<Sheet>,
  purpose: Occasion,
): void {
  for (const [id, effect] of listed(sheet.effects)) {
    if (effect.once && bearsOn(effect, purpose)) endEffect(play, creature, id);
  }
}
