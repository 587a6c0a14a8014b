// The GM deals damage by hand.
import type { Lens, Play } from '@dodeca/engine';
import { type CreatureId, idSchema, type Telling } from '@dodeca/protocol';
import { z } from 'zod';
import type { Sheet } from '../creatures/sheet.ts';
import { blowOf, outcomeOf, type Wound, wound } from './wound.ts';

const AMOUNT = 'must be a whole number from 1 to 9999';

export const hurtCommand = z.strictObject({
  type: z.literal('hurt', 'is not a known command'),
  creature: idSchema,
  amount: z.int(AMOUNT).min(1, AMOUNT).max(9999, AMOUNT),
});

export type HurtCommand = z.infer<typeof hurtCommand>;

export interface Hurt {
  type: 'hurt';
  target: CreatureId;
  wound: Wound;
}

export function hurt(play: Play<Sheet, Hurt>, { creature, amount }: HurtCommand): void {
  play.record({
    type: 'hurt',
    target: creature,
    wound: wound(play.creature(creature).sheet, amount),
  });
}

export function tellHurt(event: Hurt, lens: Lens): Telling | null {
  const who = lens.who(event.target);
  if (!who || !lens.reads(event.target)) return null;
  return {
    line: [`The GM deals ${event.wound.amount}: `, ...outcomeOf(who.name, event.wound, true)],
    blow: blowOf(event.target, event.wound),
  };
}
