// What can be done with one stack of a pack, each with its outlook.
import {
  barToActing,
  barToRemedy,
  barToTaking,
  CHORES,
  choresFor,
  doing,
  gaining,
  parting,
  type StackView,
  turnId,
  useOf,
} from '@dodeca/adventuring/public';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { kitOf, worldOf } from '../adventure.ts';
import { fellows, onItsTurn, type Bearer } from './holders.ts';
import { atOnce, quickStep, type Step } from './steps.ts';

export interface NamedStep extends Step {
  name: string;
}

export function choreSteps(top: Tabletop, hero: Bearer, { id, lot }: StackView): NamedStep[] {
  const [kit, { clock }] = [kitOf(top), worldOf(top)];
  const around = { party: fellows(top).map(({ bearer }) => bearer), kit, clock };
  return choresFor(kit, lot, hero.bearer).map((chore) => {
    const { name, takes } = CHORES[chore];
    const command = { type: 'do-chore', creature: hero.id, stack: id, chore } as const;
    const prospect = doing(takes === 'turn' ? onItsTurn(hero) : hero, chore, id, around);
    const outlook = { prospect, barred: prospect.barred };
    if (takes !== 'turn') return { name, ...atOnce(top, command, outlook) };
    return { name, ...quickStep(top, hero, { action: turnId(chore, id) }, command, outlook) };
  });
}

/** A remedy is offered for its owner, and for each other hero that it would help. */
export function useSteps(top: Tabletop, hero: Bearer, { id, lot }: StackView): NamedStep[] {
  const use = useOf(kitOf(top), lot);
  if (!use) return [];
  const command = { type: 'use-item', creature: hero.id, stack: id } as const;
  const action = turnId('use', id);
  const unable = barToActing(onItsTurn(hero), 'turn');
  const prospect = parting(onItsTurn(hero), id, 1, 'turn');
  if (use.kind === 'tool') {
    const outlook = { barred: unable, ...(use.spent && { prospect }) };
    return [{ name: 'Use', ...quickStep(top, hero, { action }, command, outlook) }];
  }
  return fellows(top).flatMap(({ id: on, name, footing, sheet }) => {
    const { hp, maxHp, pack } = sheet;
    const idle = barToRemedy(use, { name, footing, hurt: hp < maxHp, poisoned: pack.poisoned });
    if (idle && on !== hero.id) return [];
    const outlook = { prospect, barred: unable ?? idle };
    const step = quickStep(top, hero, { action, targets: [on] }, { ...command, on }, outlook);
    return { name: on === hero.id ? 'Use' : `Use on ${name}`, ...step };
  });
}

export function dropStep(top: Tabletop, hero: Bearer, stack: string, count: number): Step {
  const prospect = parting(hero, stack, count, 'free');
  const command = { type: 'drop-item', creature: hero.id, stack, count } as const;
  return atOnce(top, command, { prospect, barred: prospect.barred });
}

export function giveStep(
  top: Tabletop,
  hero: Bearer,
  { stack, count, to }: { stack: string; count: number; to: Bearer },
): Step {
  const loss = parting(onItsTurn(hero), stack, count, 'turn');
  const undressing = loss.after.armor !== loss.before.armor ? barToActing(hero, 'long') : null;
  const prospect = gaining(to, loss.taken, null, kitOf(top));
  const command = { type: 'give-item', creature: hero.id, stack, count, to: to.id } as const;
  const outlook = { prospect, barred: loss.barred ?? undressing ?? prospect.barred };
  const order = { action: turnId('give', stack), targets: [to.id] };
  return { ...quickStep(top, hero, order, command, outlook), whose: to.name };
}

export function takeStep(
  top: Tabletop,
  hero: Bearer,
  { stack, count, from }: { stack: string; count: number; from: Bearer },
): Step {
  const prospect = gaining(hero, parting(from, stack, count, 'free').taken, null, kitOf(top));
  const command = { type: 'take-item', creature: hero.id, stack, count, from: from.id } as const;
  const barred = barToTaking(hero, from) ?? prospect.barred;
  return { ...atOnce(top, command, { prospect, barred }), whose: hero.name };
}
