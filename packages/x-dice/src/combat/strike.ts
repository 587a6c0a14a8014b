import {
  afterHit,
  type GearEvent,
  nextStruck,
  setGifts,
  type StrikesFrame,
} from '@dodeca/adventuring';
import {
  countOf,
  type DamageRoll,
  endEffect,
  type Resistance,
  resistanceText,
  resistanceTo,
  resisted,
  rollDamage,
  sumOf,
  veiledName,
  withDice,
} from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { land } from '../damage/feature.ts';
import { woundOf } from '../damage/wound.ts';
import { conditionsOn } from '../effects/effect.ts';
import { modifiersOn, useUp } from '../effects/modifiers.ts';
import { beFound } from '../exploring/hiding.ts';
import type { Procedure, XDicePlay } from '../play.ts';
import { armorClass } from '../rolls/armor-class.ts';
import { poolText } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import type { Attacked } from './attack-card.ts';
import { type Attack, type Harm, harmOf, hits, toHit } from './attack.ts';
import { markOf } from './turns.ts';

/** An attack gives away whoever was hidden by stealth or by a spell. */
export function comeIntoTheOpen(play: XDicePlay, { id: creature, sheet }: Creature<Sheet>): void {
  for (const { id, endsOn } of conditionsOn(sheet)) {
    if (endsOn === 'attack') endEffect(play, creature, id);
  }
}

function rollHarm(
  play: XDicePlay,
  { id, sheet }: Creature<Sheet>,
  harm: Harm,
  name: string,
  backstab: boolean,
): DamageRoll {
  const dice = play.diceOf(id, 'damage');
  const own = rollDamage(harm.formula, name, dice, ...harm.modifiers);
  const extra = poolText(diceOf(sheet, 'hd', play.game.world));
  const rolled = backstab ? withDice(own, extra, 'Backstab', dice) : own;
  if (rolled.total > 0) return rolled;
  const faces = rolled.dice.reduce((sum, { face, kept }) => sum + (kept ? face : 0), 0);
  const floor = { name: 'At least 1', amount: 1 - faces - sumOf(rolled.modifiers) };
  return { ...rolled, modifiers: [...rolled.modifiers, floor], total: 1 };
}

function lessened(roll: DamageRoll, resistance?: Resistance): DamageRoll {
  const total = resisted(roll.total, resistance);
  if (!resistance || total === roll.total) return roll;
  const modifier = { name: resistanceText(resistance), amount: total - roll.total };
  return { ...roll, modifiers: [...roll.modifiers, modifier], total };
}

interface Strike {
  by: CreatureId;
  target: CreatureId;
  attack: Attack;
  style?: 'Backstab' | 'Bash Heads';
}

/** One roll to hit, and all that follows. Both creatures are read afresh, as it may be one of many. */
export function strike(play: XDicePlay, { by, target, attack, style }: Strike): void {
  const { creatures, world } = play.game;
  const [actor, victim] = [creatures[by], creatures[target]];
  if (!actor || !victim) return;

  if (actor.sheet.wields !== attack.item) setGifts(play, by, { wields: attack.item ?? null });
  if (attack.ammunition && actor.sheet.kind === 'hero') {
    const { item } = attack.ammunition;
    play.record<GearEvent>({
      type: 'item-spent',
      creature: by,
      item,
      left: Math.max(0, countOf(actor.sheet.items, item) - 1),
    });
  }
  const name = actor.truth ? veiledName(attack.name, actor.truth.name) : attack.name;
  const modifiers = toHit(actor.sheet, attack, world);
  const face = play.diceOf(by, 'attack')(20);
  const [total, ac] = [face + sumOf(modifiers), armorClass(victim.sheet)];
  const guards = modifiersOn(victim.sheet, 'defence');
  useUp(play, actor, 'attack');
  useUp(play, victim, 'defence');
  comeIntoTheOpen(play, actor);
  beFound(play, victim);

  const rolled = {
    type: 'attacked',
    by,
    target,
    name,
    style: style ?? null,
    face,
    modifiers,
    total,
    ac,
    ...(guards[0] && { guards }),
    mark: markOf(play, actor),
  } as const;
  if (!hits(face, total, ac)) {
    play.record<Attacked>({ ...rolled, hit: null });
    return;
  }
  const harm = harmOf(actor.sheet, attack, world, { target: victim.sheet, face });
  const rolledHarm = rollHarm(play, actor, harm, name, style === 'Backstab');
  const damage = lessened(rolledHarm, resistanceTo(victim.sheet, attack.traits?.of));
  const wound = woundOf(victim, damage.total);
  useUp(play, actor, 'damage');
  play.record<Attacked>({ ...rolled, hit: { damage, talent: harm.talent, wound } });
  afterHit(play, { by, name, mark: rolled.mark }, target, attack.traits?.onHit);
  land(play, wound, by);
}

export const strikes: Procedure<StrikesFrame<Attack>> = {
  resume(play, frame) {
    const target = nextStruck(play, frame);
    if (target) strike(play, { by: frame.attacker, target, attack: frame.attack });
  },
};
