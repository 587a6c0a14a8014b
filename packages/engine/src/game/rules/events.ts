import { produce } from 'immer';
import { copyOf, type EventTable, rewrite, snapshotOf } from '../../kernel/events.ts';
import { groupIn, PARTY } from '../../kernel/groups.ts';
import type { Parting, RuleSet } from '../../kernel/rule-set.ts';
import type { Game } from '../../kernel/state.ts';

type RuleEvent = { type: 'world-made'; world: unknown } | { type: 'ruled'; event: unknown };

/** The event is written into that group's world, which is then parted again. */
function evolveApart(
  game: Game,
  group: string,
  rules: RuleSet,
  parting: Parting,
  event: unknown,
): void {
  const { world, apart } = snapshotOf(game);
  const share = apart[group]?.share as object;
  const before = parting.withShare(world, share);
  const after: unknown = produce(before, (draft) => {
    rules.evolve({ ...game, world: draft }, event);
  });
  if (after === before) return;
  rewrite(groupIn(game, group), 'share', share, parting.shareOf(after));
  rewrite(game, 'world', world, parting.withShare(after, parting.shareOf(world)));
}

export const ruleEvents: EventTable<RuleEvent> = {
  'world-made': {
    evolve: ({ game }, { world }) => (game.world = copyOf(world)),
  },
  ruled: {
    evolve({ game }, { event }, { rules, group }) {
      if (rules.parting && group !== PARTY) evolveApart(game, group, rules, rules.parting, event);
      else rules.evolve(game, event);
    },
    tell: ({ event }, lens, { rules }) => rules.tell(event, lens),
  },
};
