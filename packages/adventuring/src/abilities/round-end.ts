// What happens at End, in this order: conditions, abilities, and recharges. The clock then counts all down.
import type { CreatureId } from '@dodeca/protocol';
import { listed } from '../effects/effect.ts';
import type { AnyEffect } from '../overrides/overrulable.ts';
import { RECHARGE_DIE } from './ability.ts';
import type { AbilityEvent } from './events.ts';
import { copiesFor } from './item-uses.ts';
import { type AbilityPlay, type AbilityRules, usablesOf, work } from './rules.ts';
import { giveBack, keysUsed } from './spending.ts';
import { combatantsIn, setOff } from './using.ts';

export type EndFrame =
  | { type: 'condition-due'; creatures: CreatureId[]; id: string }
  | { type: 'recharge-due'; creature: CreatureId };

/** It pushes nothing in a fight without abilities, whose next round then begins at once. */
export function endRound(play: AbilityPlay): void {
  const lastFirst = combatantsIn(play.game).reverse();
  for (const { id: creature, sheet } of lastFirst)
    if (keysUsed(sheet).length > 0) play.push<EndFrame>({ type: 'recharge-due', creature });
  for (const { id } of lastFirst) setOff(play, 'round-ends', id, null);
  for (const { id: creature, sheet } of lastFirst)
    for (const [id, { eachRound }] of listed(sheet.effects).reverse())
      if (eachRound) play.push<EndFrame>({ type: 'condition-due', creatures: [creature], id });
}

/** They all have the same condition under that id, unless it has ended for some. */
export function tick(
  play: AbilityPlay,
  rules: AbilityRules,
  creatures: CreatureId[],
  id: string,
): void {
  const effectOn = (creature = ''): AnyEffect | undefined =>
    play.game.creatures[creature]?.sheet.effects[id];
  const bearers = creatures.filter(effectOn);
  const effect = effectOn(bearers[0]);
  if (effect?.eachRound)
    work(play, { by: null, name: rules.lookOf(effect).name }, effect.eachRound, bearers);
}

export function recharge(play: AbilityPlay, rules: AbilityRules, creature: CreatureId): void {
  const sheet = play.game.creatures[creature]?.sheet;
  if (!sheet || sheet.dead) return;
  const limited = usablesOf(rules, sheet);
  const used = keysUsed(sheet);
  for (const { key, name, recharge: least } of limited) {
    if (!least || !used.includes(key)) continue;
    const face = play.dice(RECHARGE_DIE);
    const ready = face >= least;
    const secret = copiesFor(sheet, key)?.[0]?.item.face && { secret: true as const };
    play.record<AbilityEvent>({ type: 'recharge-rolled', creature, name, face, ready, ...secret });
    if (ready) giveBack(play, creature, [key]);
  }
}
