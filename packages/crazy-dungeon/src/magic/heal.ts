import { onSheet } from '@dodeca/adventuring';
import { type DamageRoll, rollDamage } from '@dodeca/adventuring/public';
import { type Lens, refuse, type Turn } from '@dodeca/engine';
import { type CreatureId, figure, type PhaseId, strong, type Telling } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { hasType, wholeRank } from '../creatures/traits.ts';
import type { DamageFrame } from '../damage/damage.ts';
import type { DungeonPlay, Feature, Offer } from '../play.ts';
import { HEAL_DIE } from '../rule-numbers.ts';
import { SPELLS } from '../talents/spells.ts';
import {
  asAction,
  type Caster,
  type Casting,
  markOf,
  payCast,
  spellCard,
  spellOption,
} from './casting.ts';

interface Healed extends Casting {
  type: 'heal-cast';
  creature: CreatureId;
  roll: DamageRoll;
  /** HP before and after. */
  from: number;
  to: number;
}

function heal(play: DungeonPlay, caster: Caster, { targets, timing }: Turn<Sheet>): void {
  const { id: creature, sheet } = targets[0] ?? refuse('Choose whom to heal.');
  const { name } = SPELLS.heal;
  payCast(play, caster);
  const rank = { name: 'Rank', amount: wholeRank(caster.sheet) };
  const roll = rollDamage(HEAL_DIE, name, play.diceOf(caster.id, 'healing'), rank);
  if (hasType(sheet, 'undead')) {
    const cause = { kind: 'spell', caster: caster.id, name, roll } as const;
    play.push<DamageFrame>({ type: 'damage', creature, amount: roll.total, cause });
    return;
  }
  const from = sheet.hp;
  // The GM may have set its HP above the maximum, and healing takes none away.
  const to = Math.max(from, Math.min(sheet.maxHp, from + roll.total));
  play.record<Healed>({
    type: 'heal-cast',
    caster: caster.id,
    inTurn: !timing,
    creature,
    roll,
    from,
    to,
  });
}

function healOffers(caster: Caster, phase: PhaseId | null): Offer[] {
  const { sheet } = caster;
  if (!sheet.spells.includes('heal')) return [];
  const summary = `Restore ${HEAL_DIE}+${wholeRank(sheet)} HP, or hurt the Undead`;
  const option = spellOption(sheet, 'heal', { phase, summary, takes: 'target', friendly: true });
  return [{ option, act: (play, turn) => heal(play, caster, turn) }];
}

function tellHeal(event: Healed, lens: Lens): Telling | null {
  const { creature, roll, from, to } = event;
  const [caster, target] = [lens.who(event.caster), lens.who(creature)];
  if (!caster || !target) return null;
  // What a foe had room for would tell how many points it had lost.
  const open = lens.reads(creature);
  const amount = open ? to - from : roll.total;
  const wakes = from <= 0 && to > 0;
  const change = open ? [`${target.name} ${figure(from)} → `, strong(`${figure(to)} HP`)] : [];
  const outcome = wakes
    ? [...(open ? change : [target.name]), open ? ', awake' : ' wakes']
    : change;
  const whom =
    creature === event.caster ? [' heals by '] : [' heals ', strong(target.name), ' by '];
  return {
    line: [
      strong(caster.name),
      ...whom,
      strong(amount),
      ...(wakes ? [`, and ${target.name} wakes`] : []),
    ],
    ...markOf(event),
    card: {
      ...spellCard(`Heal on ${target.name}`, SPELLS.heal.name, roll, outcome),
      ruling: amount < roll.total ? 'Healing stops at maximum HP' : null,
    },
    blow: { creature, text: `+${amount}`, tone: 'heal' },
  };
}

export const healSpell: Feature<never, Healed> = {
  ...asAction(healOffers),
  events: { 'heal-cast': { evolve: onSheet((sheet, { to }) => (sheet.hp = to)), tell: tellHeal } },
};
