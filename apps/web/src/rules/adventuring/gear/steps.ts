import type { Prospect } from '@dodeca/adventuring/public';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import type { Draft } from '../../../ui/drafts.svelte.ts';
import type { AdventureCommand } from '../adventure.ts';
import type { Bearer } from './holders.ts';

/** Something to press, with all that is known of it beforehand. */
export interface Step {
  /** Whose figures the prospect shows, where they are not the doer's. */
  whose?: string;
  barred: string | null;
  prospect?: Prospect;
  /** The mark of the phase that it is planned for, if it takes a turn. */
  mark?: string;
  /** Null when not even the GM can allow it. */
  take: (() => Promise<boolean>) | null;
}

type AtOnce<Rule> = (top: Tabletop, rule: Rule, outlook: Omit<Step, 'take'>) => Step;

/** For one game's commands. Pressing what is barred is the GM's way to allow it. */
export const atOnceFor =
  <Rule>(): AtOnce<Rule> =>
  (top, rule, outlook) => {
    const command = { type: 'rules', command: rule } as const;
    const take = async (): Promise<boolean> =>
      (await top.send(outlook.barred ? { type: 'allow', command } : command)).ok;
    return { ...outlook, take: outlook.barred && !top.gm ? null : take };
  };

export const atOnce = atOnceFor<AdventureCommand>();

/** A step that sends what is typed in a form. */
export const carrying = <Value>(draft: Draft<Value>, { take, ...step }: Step): Step => ({
  ...step,
  take: take && (() => draft.submit(take)),
});

/** In a fight, a quick thing becomes the hero's plan for the round. */
function asTurn(
  top: Tabletop,
  { id, name }: Bearer,
  order: { action: string; targets?: string[] },
  outlook: Omit<Step, 'take'>,
): Step {
  const option = top.seat?.controls[id]?.options.find((each) => each.id === order.action);
  const round = top.fight?.round;
  if (!option || round === undefined) {
    const why = top.canPlan(id) ? 'Plan that as Other.' : `${name} has no turn left this round.`;
    return { ...outlook, barred: outlook.barred ?? why, take: null };
  }
  const barred = outlook.barred ?? (option.barred && `${option.barred}.`);
  const take = async (): Promise<boolean> =>
    (await top.attempt(option, { type: 'plan', round, creatures: [id], ...order })).ok;
  const open = !barred || (top.gm !== null && option.barred !== null);
  return { ...outlook, barred, mark: top.phase(option.phase)?.mark, take: open ? take : null };
}

export function quickStep(
  top: Tabletop,
  hero: Bearer,
  order: { action: string; targets?: string[] },
  command: AdventureCommand,
  outlook: Omit<Step, 'take'>,
): Step {
  return hero.fighting ? asTurn(top, hero, order, outlook) : atOnce(top, command, outlook);
}
