import { type DamageRoll } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import { type Card, figure, type Line, strong, type Telling } from '@dodeca/protocol';
import { NON_COMBAT } from '../combat/phases.ts';
import { SCORE_NAMES } from '../creatures/scores.ts';
import { BOOST, SUMMONING } from '../rule-numbers.ts';
import { SPELLS } from '../talents/spells.ts';
import type {
  Boosted,
  Casting,
  Conjured,
  Healed,
  Parted,
  Parting,
  Summoned,
} from './happenings.ts';

const markOf = ({ inTurn }: Casting): Pick<Telling, 'mark'> => (inTurn ? { mark: NON_COMBAT } : {});

const spellCard = (title: string, source: string, roll: DamageRoll, outcome: Line): Card => ({
  title,
  verdict: { word: 'Cast', tone: 'plain' },
  rolls: [],
  ruling: null,
  damage: { source, ...roll },
  outcome,
});

export function tellHeal(event: Healed, lens: Lens): Telling | null {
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
  const whom = creature === event.caster ? [' heals: '] : [' heals ', strong(target.name), ': '];
  return {
    line: [
      strong(caster.name),
      ...whom,
      strong(amount),
      ...(wakes ? [`, ${target.name} wakes`] : []),
    ],
    ...markOf(event),
    card: {
      ...spellCard(`Heal on ${target.name}`, SPELLS.heal.name, roll, outcome),
      ruling: amount < roll.total ? 'Healing stops at maximum HP' : null,
    },
    blow: { creature, text: `+${amount}`, tone: 'heal' },
  };
}

export function tellBoost({ caster, score, once }: Boosted, lens: Lens): Telling | null {
  const who = lens.who(caster);
  const span = once ? 'one roll' : 'this round';
  const gain = strong(`${SCORE_NAMES[score]} +${BOOST}`);
  return who && { line: [strong(who.name), ' casts Boost: ', gain, ` for ${span}`] };
}

export function tellSummon(event: Summoned, lens: Lens): Telling | null {
  const { animal, count, roll, inTurn } = event;
  const who = lens.who(event.caster);
  const pack = strong(`${animal} × ${count}`);
  const stay = `, for ${SUMMONING.minutes} minutes${inTurn ? '; dazed this round' : ''}`;
  return (
    who && {
      line: [strong(who.name), ' summons ', pack],
      ...markOf(event),
      card: spellCard(`Summon ${animal}`, SPELLS.summon.name, roll, [pack, stay]),
    }
  );
}

export function tellIllusion(event: Conjured, lens: Lens): Telling | null {
  const who = lens.who(event.caster);
  return who && { line: [strong(who.name), ` casts Illusion: ${event.words}`], ...markOf(event) };
}

const REASONS: Record<Parting, string> = {
  dismissed: 'the caster wills it',
  time: 'the time is up',
  replaced: 'the staff holds another now',
  'staff-lost': 'the staff is lost',
  'master-gone': 'the caster is no more',
  'master-down': 'the caster has fallen',
  'out-of-sight': 'it is out of the caster’s sight',
  died: 'it is dead',
};

export function tellParting({ creatures, vanish, why }: Parted, lens: Lens): Telling | null {
  const [first, ...others] = creatures.flatMap((id) => lens.who(id)?.name ?? []).sort();
  if (!first) return null;
  const fate = vanish ? ' vanishes' : ' is controlled no more';
  const rest = others.length > 0 ? ` and ${others.length} more vanish` : fate;
  return { line: [strong(first), `${rest}: ${REASONS[why]}`] };
}
