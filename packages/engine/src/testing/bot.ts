import type { Dice } from '@dodeca/dice';
import type {
  ActionId,
  ActionOption,
  Command,
  CorrectionView,
  SeatId,
  SeatView,
  TableView,
} from '@dodeca/protocol';

/** A table as its seats see it, in the engine or over sockets. */
export interface Watched {
  gm: SeatId;
  round: number;
  view(audience: 'gm'): TableView;
  seatView(seat?: SeatId): SeatView;
  /** The latest, for undoing. */
  actions: ActionId[];
}

export interface Move {
  seat: SeatId;
  command: Command;
}

/** A rule set's own commands for the bot to mix in, given a creature and a source of choices. */
export type RuleMoves = (creature: string, roll: Dice) => unknown;

export const oneOf = <Item>(items: readonly Item[], roll: Dice): Item | undefined =>
  items.length > 0 ? items[roll(items.length) - 1] : undefined;

function pickTargets(
  { most = 1, friendly, among }: ActionOption,
  self: string,
  offered: string[],
  roll: Dice,
) {
  const targets = (among ?? offered).filter((id) => friendly || id !== self);
  return [...new Set(Array.from({ length: roll(most) }, () => oneOf(targets, roll)!))];
}

/** Those that the GM's view has, but for other groups' and the bench. */
export const atHand = ({ creatures }: TableView) =>
  Object.values(creatures).filter(({ apart, benched }) => !apart && !benched);

const idsAtHand = (view: TableView) =>
  atHand(view)
    .map(({ id }) => id)
    .sort();

/** Something that one of a seat's creatures can do at once, or a new standing answer. */
function deed(table: Watched, seat: SeatId, roll: Dice): Command | undefined {
  const { controls } = table.seatView(seat);
  const creature = oneOf(
    Object.keys(controls)
      .filter((id) => controls[id]!.deeds.length + controls[id]!.habits.length > 0)
      .sort(),
    roll,
  );
  if (!creature) return undefined;
  const { deeds, habits, targets } = controls[creature]!;
  const habit = oneOf(habits, roll);
  if (habit && roll(3) === 1) {
    return { type: 'set-habit', creature, habit: habit.id, answer: oneOf(habit.answers, roll)!.id };
  }
  const option = oneOf(
    deeds.filter((each) => isUsable(each, creature, targets)),
    roll,
  );
  return (
    option && {
      type: 'do',
      creature,
      deed: option.id,
      ...detailsOf(option, creature, targets, roll),
    }
  );
}

const isUsable = ({ barred, takes }: ActionOption, self: string, targets: string[]) =>
  barred === null && (takes !== 'target' || targets.some((id) => id !== self));

const detailsOf = (option: ActionOption, self: string, targets: string[], roll: Dice) => ({
  ...(option.takes === 'target' && { targets: pickTargets(option, self, targets, roll) }),
  ...(option.takes === 'words' && { words: 'shouts' }),
});

/** A plan for one creature, taken from what its seat is offered. */
function plan(table: Watched, seat: SeatId, roll: Dice): Command | undefined {
  const { controls } = table.seatView(seat);
  const { fight } = table.view('gm');
  const idle = Object.keys(controls).filter((id) => fight?.combatants[id]?.plan === null);
  const creature = oneOf(idle.filter((id) => controls[id]!.options.length > 0).sort(), roll);
  if (!creature) return undefined;
  const { options, targets } = controls[creature]!;
  const open = options.filter((each) => isUsable(each, creature, targets));
  const option = roll(2) === 1 ? open[0]! : oneOf(open, roll)!;
  return {
    type: 'plan',
    round: table.round,
    creatures: [creature],
    action: option.id,
    ...detailsOf(option, creature, targets, roll),
  };
}

/** What goes on in a fight whose turns go by a list. */
function listMove(
  table: Watched,
  seat: SeatId,
  roll: Dice,
  ruleMoves: RuleMoves,
): Move & { legal: boolean } {
  const [{ fight, tokens }, { gm: desk }] = [table.view('gm'), table.seatView()];
  const own = Object.keys(table.seatView(seat).controls).filter((id) => id in fight!.combatants);
  const [creature, other] = [oneOf(own.sort(), roll), oneOf(own, roll)];
  if (!fight!.next) return { seat: table.gm, command: { type: 'end-fight' }, legal: true };
  if (!creature || roll(3) === 1)
    return { seat: table.gm, command: { type: 'next', step: desk!.step }, legal: true };
  if (roll(3) === 1)
    return {
      seat: table.gm,
      command: { type: 'rules', command: ruleMoves(creature, roll) },
      legal: false,
    };
  const [creatures, [x, y] = [5, 5]] = [[creature], tokens[creature]];
  const step: Command = { type: 'move', creature, to: [x + roll(3) - 2, y + roll(3) - 2] };
  const command = oneOf<Command>(
    [
      { type: 'set-initiative', creatures, initiative: roll(12) },
      { type: 'set-initiative', creatures, initiative: roll(12) },
      { type: 'move-turn', creatures, before: roll(4) === 1 ? null : other! },
      { type: 'end-turn', round: table.round, creatures: [fight!.acting?.creature ?? creature] },
      step,
      step,
    ],
    roll,
  )!;
  return { seat, command, legal: command.type === 'set-initiative' && seat === table.gm };
}

/** Something that a GM might do at any moment. It may well be refused. */
function meddle(table: Watched, roll: Dice, ruleMoves: RuleMoves): Command {
  const gm = table.seatView().gm!;
  const creature = oneOf(idsAtHand(table.view('gm')), roll) ?? 'nobody';
  const creatures = [creature];
  const action = oneOf(table.actions, roll) ?? 'nothing';
  const on = roll(2) === 1;
  return oneOf<Command>(
    [
      {
        type: 'place',
        monster: oneOf(gm.bestiary, roll)!.id,
        count: roll(2),
        hidden: roll(4) === 1,
      },
      { type: 'move', creature, to: [roll(12), roll(12)] },
      { type: 'hide', creatures, on: roll(4) === 1 },
      { type: 'remove', creatures },
      { type: 'set-fighting', creatures, on },
      { type: 'show-map', on },
      { type: 'repeat', round: table.round, creatures },
      { type: 'plan', round: table.round, creatures, targets: on ? 'nearest' : 'spread' },
      { type: 'order-tie', creatures: oneOf(gm.ties, roll)?.toReversed() ?? creatures },
      { type: 'rules', command: ruleMoves(creature, roll) },
      { type: 'rules', command: ruleMoves(creature, roll) },
      { type: 'undo', action },
      { type: 'rewind', action },
    ],
    roll,
  )!;
}

function correction(
  { action, targets, rollers, occasions }: CorrectionView,
  view: TableView,
  roll: Dice,
): Command {
  const creature = oneOf(Object.keys(rollers), roll) ?? 'nobody';
  const modifier = {
    creature,
    name: 'Luck',
    amount: roll(9) - 5,
    on: oneOf(Object.keys(occasions), roll)!,
  };
  const others = targets.map(() => oneOf(idsAtHand(view), roll)!);
  return {
    type: 'correct',
    action,
    modifiers: [modifier],
    ...(others.length > 0 && roll(2) === 1 && { targets: others }),
  };
}

/** The next move of a lively game. `legal` marks those that the views offered. */
export function botMove(
  table: Watched,
  roll: Dice,
  ruleMoves: RuleMoves,
): Move & { legal: boolean } {
  const { gm: seat } = table;
  const view = table.view('gm');
  const gm = table.seatView().gm!;
  const anyone = oneOf(Object.keys(view.seats).sort(), roll)!;
  const legal = (command: Command, by = seat) => ({ seat: by, command, legal: true });
  const standing = (side: string) =>
    atHand(view).filter((c) => c.side === side && c.footing === 'standing').length;

  if (gm.redo && roll(4) === 1) return legal({ type: 'redo', action: gm.redo.action });
  for (const player of Object.keys(view.seats).sort()) {
    const { action } = table.seatView(player).takeBack ?? {};
    if (action && roll(4) === 1)
      return { seat: player, command: { type: 'take-back', action }, legal: false };
  }
  if (gm.correction && roll(12) === 1)
    return { seat, command: correction(gm.correction, view, roll), legal: false };
  if (roll(5) === 1) return { seat, command: meddle(table, roll, ruleMoves), legal: false };
  const prompt = oneOf(table.seatView().prompts, roll);
  if (prompt) {
    if (roll(12) === 1) return legal({ type: 'abandon', prompt: prompt.id });
    return legal({
      type: 'answer',
      prompt: prompt.id,
      option: oneOf(prompt.options, roll)!.id,
      words: 'dances',
    });
  }
  if (standing('party') < 2) {
    const hero = oneOf(view.heroes, roll)!.id;
    // A player's would go to the group that they are looking at.
    return { seat: view.group ? seat : anyone, command: { type: 'add-hero', hero }, legal: false };
  }
  if (standing('foes') < 2) {
    return legal({ type: 'place', monster: oneOf(gm.bestiary, roll)!.id, count: 2 });
  }
  const instant = roll(6) === 1 && deed(table, anyone, roll);
  if (instant) return legal(instant, anyone);
  if (!view.fight) return legal({ type: 'start-fight' });
  if (roll(60) === 1) return legal({ type: 'end-fight' });
  if (view.fight.list && !view.group && Object.keys(table.seatView(anyone).controls).length === 0)
    return { seat: anyone, command: { type: 'add-hero', hero: view.heroes[0]!.id }, legal: false };
  if (view.fight.list) return listMove(table, anyone, roll, ruleMoves);
  const own = plan(table, anyone, roll);
  if (own) return legal(own, anyone);
  return legal(plan(table, seat, roll) ?? { type: 'next', step: gm.step });
}
