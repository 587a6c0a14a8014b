import { dealtLine, fateOf, plightOf } from '@dodeca/adventuring';
import type { Lens } from '@dodeca/engine';
import { type CreatureId, figure, type Line, strong, type Telling } from '@dodeca/protocol';
import { damageCard } from './card.ts';
import type { Damaged } from './damage.ts';

/** What a blow comes to, after the name of whoever takes it. */
function harm(event: Damaged, name: string): Line {
  const { amount, cause } = event;
  const knocked = cause.kind === 'hit' && cause.strike.move === 'knockback';
  const fate = fateOf(event) ?? (knocked ? 'is knocked back' : null);
  if (!fate) return amount > 0 ? [' for ', strong(amount)] : [', but does no harm'];
  return [...(amount > 0 ? [' for ', strong(amount)] : []), ', and ', strong(name), ` ${fate}`];
}

function outcome(event: Damaged, name: string, lens: Lens): Line {
  const { creature, from, to, health } = event;
  if (!lens.reads(creature)) return [`${name} is `, strong(health)];
  const state = health === 'down' || health === 'dead' ? [`, ${health}`] : [];
  if (from === to) return [`${name} stays at `, strong(`${figure(to)} HP`), ...state];
  return [`${name}: `, `${figure(from)} → `, strong(`${figure(to)} HP`), ...state];
}

function wordsFor(event: Damaged, name: string, lens: Lens): Pick<Telling, 'line' | 'mark'> | null {
  const { amount, cause, health, shieldedBy } = event;
  const who = strong(name);
  const victim = [who, ...harm(event, name)];
  const readable = lens.reads(event.creature);
  switch (cause.kind) {
    case 'hit': {
      const attacker = lens.who(cause.strike.attacker);
      if (attacker)
        return { line: [strong(attacker.name), ' hits ', ...victim], mark: cause.strike.phase };
      const unfelt = amount === 0 && health !== 'dead' && !shieldedBy;
      return unfelt ? null : { line: ['Something unseen hits ', ...victim] };
    }
    case 'backlash':
      return { line: ['The backlash strikes ', ...victim], mark: cause.phase };
    case 'spell': {
      const caster = lens.who(cause.caster);
      if (!caster) return { line: ['Something unseen hurts ', ...victim] };
      return { line: [strong(caster.name), `’s ${cause.name} hurts `, ...victim] };
    }
    case 'ability': {
      const isSeen = cause.by === null || lens.who(cause.by);
      return cause.told
        ? null
        : { line: [`${isSeen ? cause.name : 'Something unseen'} hurts `, ...victim] };
    }
    case 'blood':
      return {
        line: [who, ` pays ${amount} HP for Claw, and `, ...plightOf(event, readable)],
        mark: cause.phase,
      };
    case 'gm':
      return cause.told ? null : { line: dealtLine(amount, name, event, readable) };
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
