import { dealtLine } from '@dodeca/adventuring';
import { type DamageRoll } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import { type CreatureId, figure, type Line, strong, type Telling } from '@dodeca/protocol';
import { damageCard, reductionsOf } from './card.ts';
import type { Damaged } from './damage.ts';

function fall({ from, to, health, cause }: Damaged, name: string): Line {
  if (health === 'dead') return [', ', strong(name), ' dies'];
  if (from > 0 && to <= 0) return [', ', strong(name), ' falls'];
  return cause.kind === 'hit' && cause.strike.move === 'knockback' ? [', knocked back'] : [];
}

const hpChange = ({ from, to }: Damaged): Line => [
  `${figure(from)} → `,
  strong(`${figure(to)} HP`),
];

function outcome(event: Damaged, name: string, lens: Lens): Line {
  const { creature, from, to, health } = event;
  if (!lens.reads(creature)) return [`${name} is `, strong(health)];
  const state = health === 'down' || health === 'dead' ? [`, ${health}`] : [];
  if (from === to) return [`${name} stays at `, strong(`${figure(to)} HP`), ...state];
  return [`${name}: `, ...hpChange(event), ...state];
}

/** "10 − 2 Chain Mail = ", or nothing where nothing was taken off. */
function sum(event: Damaged, { total }: DamageRoll): string {
  const less = reductionsOf(event).map(({ name, amount }) => ` − ${-amount} ${name}`);
  return less.length > 0 ? `${total}${less.join('')} = ` : '';
}

function wordsFor(event: Damaged, name: string, lens: Lens): Pick<Telling, 'line' | 'mark'> | null {
  const { creature, amount, cause, health, shieldedBy } = event;
  const who = strong(name);
  const fell = fall(event, name);
  const ending = [strong(amount), ...fell];
  switch (cause.kind) {
    case 'hit': {
      const attacker = lens.who(cause.strike.attacker);
      if (attacker) {
        const line = [strong(attacker.name), ' hits ', who, `: ${sum(event, cause.roll)}`];
        return { line: [...line, ...ending], mark: cause.strike.phase };
      }
      const unfelt = amount === 0 && health !== 'dead' && !shieldedBy;
      return unfelt ? null : { line: ['Something unseen hits ', who, ' for ', ...ending] };
    }
    case 'backlash':
      return {
        line: [who, ` takes backlash: ${sum(event, cause.roll)}`, ...ending],
        mark: cause.phase,
      };
    case 'spell': {
      const caster = lens.who(cause.caster);
      if (!caster) return { line: ['Something unseen hurts ', who, ' for ', ...ending] };
      return { line: [strong(caster.name), ` casts ${cause.name} on `, who, ': ', ...ending] };
    }
    case 'blood': {
      const change = lens.reads(creature) ? [': ', ...hpChange(event)] : [];
      return { line: [who, ` pays ${amount} HP for Claw`, ...change, ...fell], mark: cause.phase };
    }
    case 'gm':
      return cause.told ? null : { line: dealtLine(amount, name, event, lens.reads(creature)) };
  }
}

export function tellDamage(event: Damaged, lens: Lens): Telling | null {
  const { creature, amount, cause } = event;
  const name = lens.who(creature)?.name;
  const words = name === undefined ? null : wordsFor(event, name, lens);
  if (name === undefined || !words) return null;
  const telling: Telling = words;
  const card = damageCard(event, lens);
  if (card) telling.card = { ...card, outcome: outcome(event, name, lens) };
  if (amount > 0 || cause.kind !== 'backlash') {
    telling.blow = { creature, text: amount > 0 ? figure(-amount) : '0', tone: 'hit' };
  }
  return telling;
}

export function tellArmor(caster: CreatureId, creature: CreatureId, lens: Lens): Telling | null {
  const [who, whom] = [lens.who(caster), lens.who(creature)];
  if (!who || !whom) return null;
  const other = caster === creature ? [] : [' on ', strong(whom.name)];
  return { line: [strong(who.name), ' casts Armor', ...other] };
}
