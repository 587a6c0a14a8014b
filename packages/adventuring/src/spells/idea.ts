// Whom a rehearsal's caster would aim a spell at, and about what that is worth in HP.
import { roll } from '@dodeca/dice';
import type { Choice, Creature, Situation } from '@dodeca/engine';
import { type Recurring, sameWord, type Working } from '../abilities/ability.ts';
import { resistanceTo } from '../abilities/held.ts';
import type { WithAbilities } from '../abilities/rules.ts';
import { listed } from '../effects/effect.ts';
import { sumOf } from '../figures.ts';
import { claimsOn } from '../rehearsal/marks.ts';
import type { Castable } from './spell.ts';

type Sheet = WithAbilities['sheet'];

/** What only the rule set can say of a condition. */
export interface Judge<Own extends Sheet> {
  /** Whether it would take hold, and cost its bearer turns that it still has. */
  stops(sheet: Own, condition: Extract<Working, { kind: 'condition' }>): boolean;
}

/** About how often a save fails. */
const FAILS = 0.65;
/** About how much of a fight is left for a lasting effect to count in. */
const ROUNDS_LEFT = 3;
/** What each point of a modifier gains in a round. */
const POINT = 0.2;
/** Above any harm that could be done instead. */
const RESCUE = 1000;

function meanOf({ amount, bonuses = [] }: Recurring): number {
  const middling = (round: (face: number) => number): number =>
    roll(amount, (sides) => round((sides + 1) / 2)).total;
  return (middling(Math.floor) + middling(Math.ceil)) / 2 + sumOf(bonuses);
}

const bears = ({ effects }: Sheet, name: string): boolean =>
  listed(effects).some(([, each]) =>
    sameWord('name' in each ? String(each.name) : each.kind, name),
  );

/** The HP that one effect takes, or as good as takes. Below 0 for a help. */
function harmOf<Own extends Sheet>(
  judge: Judge<Own>,
  name: string,
  does: Working,
  sheet: Own,
): number {
  const save = 'save' in does ? does.save : undefined;
  const lands = save ? (save.halves ? (1 + FAILS) / 2 : FAILS) : 1;
  const rounds = Math.min(ROUNDS_LEFT, ('rounds' in does && does.rounds) || Infinity);
  switch (does.kind) {
    case 'damage':
      return lands * meanOf(does) * (resistanceTo(sheet, does.of)?.times ?? 1);
    case 'heal':
      // One that can wake the fallen is kept for that.
      if (does.fallen || 2 * sheet.hp > sheet.maxHp) return 0;
      return -Math.min(meanOf(does), sheet.maxHp - sheet.hp);
    case 'condition': {
      if (bears(sheet, does.name)) return 0;
      const each = (does.eachRound ?? []).map((one) => harmOf(judge, name, one, sheet));
      const lost = judge.stops(sheet, does) ? sheet.hp / 2 : 0;
      return lands * each.reduce((sum, harm) => sum + rounds * harm, lost);
    }
    case 'modifier':
      return bears(sheet, name) ? 0 : -lands * does.amount * POINT * rounds;
    default:
      return 0;
  }
}

/** `spell` is scaled for the caster, and `marks` are the foes, the likeliest target first. */
export function spellIdea<Own extends Sheet>(
  situation: Situation<Own>,
  judge: Judge<Own>,
  { name, does, target, most }: Castable,
  marks: Creature<Own>[],
): Pick<Choice, 'targets'> & { worth: number } {
  const { actor, friends } = situation;
  const harm = ({ sheet }: Creature<Own>): number =>
    does.reduce((sum, each) => sum + harmOf(judge, name, each, sheet), 0);
  const wakes = does.some((each) => each.kind === 'heal' && each.fallen);
  function worthOn(one: Creature<Own>): number {
    if (target === 'foe') return Math.min(harm(one), one.sheet.hp);
    if (one.sheet.dead || claimsOn(situation, one.id) > 0) return 0;
    return one.sheet.hp > 0 ? -harm(one) : wakes ? RESCUE : 0;
  }
  const among = { foe: marks, friend: friends, self: [actor], none: [] }[target];
  const open = among
    .map((one) => ({ id: one.id, worth: worthOn(one) }))
    .filter(({ worth }) => worth > 0);
  const chosen = (target === 'foe' ? open : open.sort((a, b) => b.worth - a.worth)).slice(0, most);
  const summons =
    does.some(({ kind }) => kind === 'summon') &&
    !friends.some(({ follows }) => follows === actor.id);
  const help = summons ? marks.reduce((sum, { sheet }) => sum + sheet.hp, 0) / ROUNDS_LEFT : 0;
  const isAimed = target === 'foe' || target === 'friend';
  return {
    targets: isAimed ? chosen.map(({ id }) => id) : [],
    worth: chosen.reduce((sum, { worth }) => sum + worth, isAimed && !chosen[0] ? 0 : help),
  };
}
