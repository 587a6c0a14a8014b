// What abilities are worth to a creature that is left to itself, roughly and in HP.
import { roll, seededDice } from '@dodeca/dice';
import type { Choice, Situation } from '@dodeca/engine';
import type { ActionOption } from '@dodeca/protocol';
import { type AttackTraits, isKindly, sameWord, type Working } from '../abilities/ability.ts';
import { heldFor, resistanceTo } from '../abilities/held.ts';
import type { Bearer, WithAbilities } from '../abilities/rules.ts';
import { stoppedBy } from '../abilities/stopped.ts';

type Sheet = WithAbilities['sheet'];

const SAMPLES = 200;
/** About how often a save fails. */
const FAILS = 0.55;
/** Of a turn that is lost, a point of a modifier, and a creature that comes to help. */
const WORTH = { turn: 5, point: 0.7, helper: 5 };
/** No fight is planned further ahead. */
const ROUNDS = 3;

const means = new Map<string, number>();

/** By sampling, as it can be any formula. `shift` is added to each roll, which stops at 0. */
export function meanOf(formula: string, shift = 0): number {
  const key = `${shift} ${formula}`;
  let mean = means.get(key);
  if (mean === undefined) {
    const dice = seededDice(0);
    const totals = Array.from({ length: SAMPLES }, () => roll(formula, dice).total + shift);
    means.set(key, (mean = totals.reduce((sum, total) => sum + Math.max(0, total), 0) / SAMPLES));
  }
  return mean;
}

const bears = ({ effects }: Sheet, name: string): boolean =>
  Object.values(effects).some((each) =>
    sameWord('name' in each ? String(each.name) : each.kind, name),
  );

function worthUnsaved(working: Working, name: string, target: Sheet): number {
  const rounds = 'rounds' in working ? Math.min(ROUNDS, working.rounds ?? ROUNDS) : ROUNDS;
  switch (working.kind) {
    case 'damage': {
      const times = resistanceTo(target, working.of)?.times ?? 1;
      return Math.min(target.hp, meanOf(working.amount) * times) * (working.drains ? 1.5 : 1);
    }
    case 'heal':
      return Math.min(target.maxHp - target.hp, meanOf(working.amount));
    case 'condition': {
      if (bears(target, working.name)) return 0;
      const stops = working.losesTurns && !stoppedBy(target, -Infinity) ? WORTH.turn : 0;
      return rounds * (worthOn(working.eachRound ?? [], name, target) + stops || WORTH.point);
    }
    case 'modifier':
      return bears(target, name) ? 0 : rounds * Math.abs(working.amount) * WORTH.point;
    case 'cure':
      return working.names.some((each) => bears(target, each)) ? WORTH.turn : 0;
    case 'summon':
      return meanOf(working.count) * WORTH.helper;
    default:
      return 0;
  }
}

function worthOn(does: Working[], name: string, target: Sheet): number {
  return does.reduce((sum, working) => {
    const save = 'save' in working ? working.save : undefined;
    const share = !save ? 1 : save.halves ? (1 + FAILS) / 2 : FAILS;
    return sum + share * worthUnsaved(working, name, target);
  }, 0);
}

/** Of one hit with an attack whose plain damage is worth so much. */
export const worthOfHit = (
  plain: number,
  { of, onHit = [] }: AttackTraits,
  name: string,
  target: Sheet,
): number =>
  Math.min(plain * (resistanceTo(target, of)?.times ?? 1), target.hp) +
  worthOn(onHit, name, target);

/** An area is taken to catch this many. */
const UNDER_AN_AREA = 3;

/** One for each ability that is open to it as its turn. `marks` are its enemies, the likeliest first. */
export function abilityIdeas(
  { actor, friends, enemies }: Situation<Sheet>,
  open: ActionOption[],
  marks: Bearer[],
): (Choice & { worth: number })[] {
  return heldFor(actor.sheet, 'turn').flatMap(({ key, ability }) => {
    if (!open.some(({ id }) => id === key)) return [];
    const { name, to, does, area, most = area ? UNDER_AN_AREA : 1 } = ability;
    const standing = friends.filter(({ sheet }) => sheet.hp > 0);
    const reach = {
      self: [actor],
      foes: enemies,
      friends: standing,
      other: isKindly(does) ? standing : marks,
    }[to];
    const chosen = reach
      .map(({ id, sheet }) => ({ id, worth: worthOn(does, name, sheet) }))
      .filter(({ worth }) => worth > 0)
      .slice(0, to === 'other' ? most : undefined);
    const worth = chosen.reduce((sum, each) => sum + each.worth, 0);
    const targets = to === 'other' ? chosen.map(({ id }) => id) : [];
    return worth > 0 ? { action: key, targets, worth } : [];
  });
}
