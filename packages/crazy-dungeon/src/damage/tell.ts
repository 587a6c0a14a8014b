import type { Lens } from '@dodeca/engine';
import { type Line, type Portrait, strong, type Telling } from '@dodeca/protocol';
import { strikeCard } from '../combat/strike-card.ts';
import type { Strike } from '../combat/strike.ts';
import { figure } from '../figures.ts';
import type { DamageRoll } from './damage-roll.ts';
import type { Damaged } from './damage.ts';

function fall({ from, to, health }: Damaged, { name }: Portrait): Line {
  if (health === 'dead') return [', ', strong(name), ' dies'];
  return from > 0 && to <= 0 ? [', ', strong(name), ' falls'] : [];
}

function outcome({ creature, from, to, health }: Damaged, { name }: Portrait, lens: Lens): Line {
  if (!lens.reads(creature)) return [`${name} is `, strong(health)];
  const state = health === 'down' || health === 'dead' ? [`, ${health}`] : [];
  if (from === to) return [`${name} stays at `, strong(`${figure(to)} HP`), ...state];
  return [`${name} ${figure(from)} → `, strong(`${figure(to)} HP`), ...state];
}

const blowOf = ({ creature, amount }: Damaged): Telling['blow'] => ({
  creature,
  text: amount > 0 ? figure(-amount) : '0',
  tone: 'hit',
});

function tellHit(
  event: Damaged,
  { strike, roll }: { strike: Strike; roll: DamageRoll },
  target: Portrait,
  lens: Lens,
): Telling | null {
  const { amount } = event;
  const attacker = lens.who(strike.attacker);
  const ending = [strong(amount), ...fall(event, target)];
  if (!attacker) {
    if (amount === 0 && event.health !== 'dead') return null;
    const line = ['Something unseen hits ', strong(target.name), ' for ', ...ending];
    return { line, blow: blowOf(event) };
  }
  const { armor } = strike;
  const sum = armor ? `${roll.total} − ${armor.stops} ${armor.name} = ` : '';
  const modifiers = [
    ...roll.modifiers,
    ...(armor ? [{ name: armor.name, amount: -armor.stops }] : []),
  ];
  return {
    line: [strong(attacker.name), ' hits ', strong(target.name), `: ${sum}`, ...ending],
    mark: strike.phase,
    card: {
      ...strikeCard(strike, attacker, target, true),
      damage: { source: strike.weapon, dice: roll.dice, modifiers, total: amount },
      outcome: outcome(event, target, lens),
    },
    blow: blowOf(event),
  };
}

export function tellDamage(event: Damaged, lens: Lens): Telling | null {
  const { creature, amount, cause, from, to } = event;
  const who = lens.who(creature);
  if (!who) return null;
  switch (cause.kind) {
    case 'hit':
      return tellHit(event, cause, who, lens);
    case 'backlash':
      return {
        line: [strong(who.name), ' takes backlash: ', strong(amount), ...fall(event, who)],
        mark: cause.phase,
        card: {
          title: `Backlash on ${who.name}`,
          verdict: { word: amount > 0 ? 'Hurt' : 'No harm', tone: amount > 0 ? 'hit' : 'plain' },
          rolls: [],
          ruling: 'The hardest unarmed hit can hurt the hand',
          damage: { source: 'Backlash', ...cause.roll, total: amount },
          outcome: outcome(event, who, lens),
        },
        ...(amount > 0 && { blow: blowOf(event) }),
      };
    case 'spell': {
      const caster = lens.who(cause.caster);
      const ending = [strong(amount), ...fall(event, who)];
      if (!caster) {
        const line = ['Something unseen hurts ', strong(who.name), ' for ', ...ending];
        return { line, blow: blowOf(event) };
      }
      return {
        line: [strong(caster.name), ` casts ${cause.name} on `, strong(who.name), ': ', ...ending],
        card: {
          title: `${cause.name} on ${who.name}`,
          verdict: { word: 'Hurt', tone: 'hit' },
          rolls: [],
          ruling: 'No roll to hit, and armour does not help',
          damage: { source: cause.name, ...cause.roll, total: amount },
          outcome: outcome(event, who, lens),
        },
        blow: blowOf(event),
      };
    }
    case 'gm': {
      if (!lens.reads(creature)) return null;
      const change = [`: ${figure(from)} → `, strong(`${figure(to)} HP`), ...fall(event, who)];
      const line = [`The GM deals ${amount} to `, strong(who.name), ...change];
      return { line, blow: blowOf(event) };
    }
  }
}
