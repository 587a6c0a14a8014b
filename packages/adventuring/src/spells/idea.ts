// Whom a rehearsal's caster would aim a spell at, and about what that is worth in HP.
import type { Choice, Creature, Situation } from '@dodeca/engine';
import { isKindly, type Working } from '../abilities/ability.ts';
import type { WithAbilities } from '../abilities/rules.ts';
import { claimsOn } from '../rehearsal/marks.ts';
import { ROUNDS_AHEAD, type Weights, worthOn } from '../rehearsal/worth.ts';
import type { Castable } from './spell.ts';

type Sheet = WithAbilities['sheet'];

/** What only the rule set can say of a condition. */
export interface Judge<Own extends Sheet> {
  /** Whether it would take hold, and cost its bearer turns that it still has. */
  stops(sheet: Own, condition: Extract<Working, { kind: 'condition' }>): boolean;
}

/** Above any harm that could be done instead. */
const RESCUE = 1000;

/** A cast is paid for, so it is not spent on what is slight. */
const weightsOf = <Own extends Sheet>(judge: Judge<Own>): Weights<Own> => ({
  fails: 0.65,
  point: 0.2,
  mark: 0,
  lostTurns: (bearer, condition) => (judge.stops(bearer, condition) ? bearer.hp / 2 : 0),
});

/** Healing is kept for the badly hurt, or if it can wake the fallen, for them. Summoning has no target. */
const countsOn = ({ hp, maxHp }: Sheet, each: Working): boolean =>
  each.kind === 'heal' ? !each.fallen && 2 * hp <= maxHp : each.kind !== 'summon';

/** `spell` is scaled for the caster, and `marks` are the foes, the likeliest target first. */
export function spellIdea<Own extends Sheet>(
  situation: Situation<Own>,
  judge: Judge<Own>,
  { name, does, target, most }: Castable,
  marks: Creature<Own>[],
): Pick<Choice, 'targets'> & { worth: number } {
  const { actor, friends } = situation;
  const weights = weightsOf(judge);
  /** Below 0 for a help. */
  const harm = ({ sheet }: Creature<Own>): number =>
    does
      .filter((each) => countsOn(sheet, each))
      .reduce(
        (sum, each) => sum + (isKindly([each]) ? -1 : 1) * worthOn(weights, [each], name, sheet),
        0,
      );
  const wakes = does.some((each) => each.kind === 'heal' && each.fallen);
  function worthFor(one: Creature<Own>): number {
    if (target === 'foe') return Math.min(harm(one), one.sheet.hp);
    if (one.sheet.dead || claimsOn(situation, one.id) > 0) return 0;
    return one.sheet.hp > 0 ? -harm(one) : wakes ? RESCUE : 0;
  }
  const among = { foe: marks, friend: friends, self: [actor], none: [] }[target];
  const open = among
    .map((one) => ({ id: one.id, worth: worthFor(one) }))
    .filter(({ worth }) => worth > 0);
  const chosen = (target === 'foe' ? open : open.sort((a, b) => b.worth - a.worth)).slice(0, most);
  const summons =
    does.some(({ kind }) => kind === 'summon') &&
    !friends.some(({ follows }) => follows === actor.id);
  const help = summons ? marks.reduce((sum, { sheet }) => sum + sheet.hp, 0) / ROUNDS_AHEAD : 0;
  const isAimed = target === 'foe' || target === 'friend';
  return {
    targets: isAimed ? chosen.map(({ id }) => id) : [],
    worth: chosen.reduce((sum, { worth }) => sum + worth, isAimed && !chosen[0] ? 0 : help),
  };
}
