import { refuse } from '@dodeca/engine';
import { type CreatureId, isMember } from '@dodeca/protocol';
import { barIfBenched } from '../bench.ts';
import { rollDamage } from '../damage-roll.ts';
import { endEffect } from '../effects/effect.ts';
import { footing } from '../vitals.ts';
import type { HealedByItem } from './events.ts';
import type { Hands } from './hands.ts';
import { nameOf } from './labels.ts';
import { POISONED } from './pack-view.ts';
import { barToActing, parting } from './prospects.ts';
import { barToRemedy, type Remedy, useOf } from './uses.ts';

function giveRemedy(hands: Hands, stack: string, remedy: Remedy, on: CreatureId): void {
  const { play, holder } = hands;
  const what = nameOf(hands.kit, hands.held(stack));
  const target = play.creature(on);
  const { name, sheet } = target;
  // Whether a stranger is poisoned, or by how much it heals, is not for the party to learn.
  if (!isMember(target) || sheet.dead) {
    const reason = `${what} is only for the living of the party.`;
    if (!hands.turn.asTurn) refuse(reason);
    hands.may(`use ${what}`, reason);
    return;
  }
  if (on !== hands.id) barIfBenched(play, on);
  const { hp, maxHp } = sheet;

  const patient = {
    name,
    footing: footing(sheet),
    hurt: hp < maxHp,
    poisoned: POISONED in sheet.effects,
  };
  const { after, barred } = parting(holder, stack, 1, 'turn');
  if (!hands.may(`use ${what}`, barred ?? barToRemedy(remedy, patient))) return;
  hands.keep(after);
  if (remedy.kind === 'antitoxin') {
    endEffect(play, on, POISONED);
    hands.tell(what, { did: 'cure', other: on });
    return;
  }
  healBy(hands, what, remedy.formula, on);
}

export function healBy(hands: Hands, what: string, formula: string, on: CreatureId): void {
  const { play } = hands;
  const { hp, maxHp } = play.creature(on).sheet;
  const roll = rollDamage(formula, what, play.diceOf(hands.id, 'healing'));
  const healing = { what, roll, from: hp, to: Math.max(hp, Math.min(maxHp, hp + roll.total)) };
  play.record<HealedByItem>({
    type: 'healed-by-item',
    creature: on,
    by: hands.id,
    ...healing,
    ...hands.turn,
  });
}

export function useItem(hands: Hands, stack: string, on = hands.id): void {
  const lot = hands.held(stack);
  const what = nameOf(hands.kit, lot);
  const use = useOf(hands.kit, lot) ?? refuse(`${what} is not used in that way.`);
  if (use.kind !== 'tool') {
    giveRemedy(hands, stack, use, on);
    return;
  }
  hands.may(`use ${what}`, barToActing(hands.holder, 'turn'));
  if (use.spent) hands.keep(parting(hands.holder, stack, 1, 'turn').after);
  hands.tell(what, { did: 'use' });
}
