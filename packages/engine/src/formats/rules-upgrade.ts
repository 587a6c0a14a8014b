import type { Command } from '@dodeca/protocol';
import type { TableEvent } from '../assembly/features.ts';
import type { Frame } from '../kernel/frames.ts';
import { projectRecord } from '../kernel/records.ts';
import type { RulesUpgrade } from '../kernel/rule-set.ts';
import type { Creature } from '../kernel/state.ts';
import type { Upgrade } from './upgrade.ts';

const same = <Value>(value: Value): Value => value;

/** Finds all that is a rule set's own in an event, and upgrades it. */
function withRulesUpgraded(event: TableEvent, upgrade: RulesUpgrade): TableEvent[] {
  const to = { sheet: same, world: same, frame: same, command: same, ...upgrade };
  function command<Sent extends Command>(sent: Sent): Sent {
    if (sent.type === 'allow') return { ...sent, command: command(sent.command) };
    return sent.type === 'rules' ? { ...sent, command: to.command(sent.command) } : sent;
  }
  const holding = <Holder extends object>(holder: Holder): Holder =>
    'command' in holder ? { ...holder, command: command(holder.command as Command) } : holder;
  const creature = (one: Creature): Creature => ({ ...one, sheet: to.sheet(one.sheet) });
  const frames = (stack: Frame[]): Frame[] =>
    stack.map((each) => (each.kind === 'rules' ? { ...each, frame: to.frame(each.frame) } : each));

  switch (event.type) {
    case 'ruled':
      return (to.event?.(event.event) ?? [event.event]).map((each) => ({ ...event, event: each }));
    case 'world-made':
      return [{ ...event, world: to.world(event.world) }];
    case 'placed': {
      const arrivals = event.arrivals.map((each) => ({
        ...each,
        creature: creature(each.creature),
      }));
      return [{ ...event, arrivals }];
    }
    case 'procedure-paused':
      return [{ ...event, frames: frames(event.frames) }];
    case 'game-restated': {
      const creatures = {
        ...event.creatures,
        ...projectRecord(event.creatures, (one) => one && creature(one)),
      };
      const procedures = projectRecord(event.procedures, frames);
      return [{ ...event, world: to.world(event.world), creatures, procedures }];
    }
    case 'dice-awaited':
      return [{ ...event, awaited: holding(event.awaited) }];
    case 'step-recorded': {
      const step = { ...event.step };
      if (step.cause) step.cause = holding(step.cause);
      if (step.source) step.source = holding(step.source);
      return [{ ...event, step }];
    }
    default:
      return [event];
  }
}

export const upgradeOfRules = (upgrade: RulesUpgrade): Upgrade => ({
  surveys: [],
  begin: () => (commit) =>
    commit.flatMap((event) => withRulesUpgraded(event as TableEvent, upgrade)),
});
