import { fateOf, hitPoints } from '@dodeca/adventuring';
import { healthWord, type HealthWord } from '@dodeca/adventuring/public';
import type { Creature, Lens } from '@dodeca/engine';
import { type CreatureId, figure, type Line, strong, type Telling } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';

/** A change of HP. Whatever causes it puts it in its own event to tell of, then calls `land`. */
export interface Wound {
  creature: CreatureId;
  from: number;
  to: number;
  /** What was dealt, or if negative, healed. */
  amount: number;
  /** Before any save against death. */
  health: HealthWord;
}

/** A monster dies at 0 HP. A negative amount heals, up to the maximum. */
export function woundOf({ id, sheet }: Creature<Sheet>, amount: number): Wound {
  const to = Math.min(sheet.maxHp, sheet.hp - amount);
  const dead = sheet.dead || (sheet.kind === 'monster' && to <= 0);
  const health = healthWord({ hp: to, maxHp: sheet.maxHp, dead });
  return { creature: id, from: sheet.hp, to, amount, health };
}

/** For a card: "Hild: 9 → 4 HP", or "Orc is badly hurt" for those who may not read its sheet. */
export function woundLine({ creature, from, to, health }: Wound, lens: Lens): Line {
  const name = lens.who(creature)?.name;
  if (name === undefined) return [];
  if (!lens.reads(creature)) return [`${name} is `, strong(health)];
  const state = health === 'down' || health === 'dead' ? [`, ${health}`] : [];
  return [`${name}: ${figure(from)} → `, strong(`${figure(to)} HP`), ...state];
}

/** What a healing came to would tell how much a monster had lost. */
const healed = ({ creature, from, to, amount }: Wound, lens: Lens): number =>
  lens.reads(creature) ? to - from : -amount;

/** For the story: "Orc takes 5 damage and dies", or "Hild is healed by 3 HP". */
export function woundStory(wound: Wound, lens: Lens): Line {
  const name = lens.who(wound.creature)?.name;
  if (name === undefined) return [];
  if (wound.amount < 0) return [strong(name), ' is healed by ', hitPoints(healed(wound, lens))];
  const fate = fateOf(wound);
  return [strong(name), ` takes ${wound.amount || 'no'} damage${fate ? ` and ${fate}` : ''}`];
}

export function blowOf(wound: Wound, lens: Lens): Pick<Telling, 'blow'> {
  const { creature, amount } = wound;
  if (!lens.who(creature)) return {};
  return amount >= 0
    ? { blow: { creature, text: `−${amount}`, tone: 'hit' } }
    : { blow: { creature, text: `+${healed(wound, lens)}`, tone: 'heal' } };
}
