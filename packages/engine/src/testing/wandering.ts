import type { Dice } from '@dodeca/dice';
import type { Command, SeatView } from '@dodeca/protocol';
import { atHand, botMove, type Move, oneOf, type RuleMoves, type Watched } from './bot.ts';

export const cellar = (seed: number): Command => ({
  type: 'generate-scene',
  name: `Cellar ${seed}`,
  seed: String(seed),
  size: 'small',
  stocked: false,
});

/** Something that a GM does with groups. It may well be refused. */
function regrouping(table: Watched, roll: Dice): Command {
  const [view, { gm, groups = [] }] = [table.view('gm'), table.seatView()];
  const scenes = Object.keys(gm!.scenes).sort();
  if (scenes.length < 3) return cellar(scenes.length);
  const heroes = Object.values(view.creatures).filter(
    ({ side, follows }) => side === 'party' && !follows,
  );
  const oneIn = (some: { id: string }[]) =>
    oneOf(some.map(({ id }) => id).sort(), roll) ?? 'nobody';
  const creatures = [oneIn(atHand(view).filter((each) => heroes.includes(each)))];
  const [scene, group] = [oneOf(scenes, roll)!, oneIn(groups)];
  const leave: Command = { type: 'bring-party', scene, creatures };
  if (groups.length === 0)
    return oneOf<Command>(
      [leave, leave, { type: 'split', creatures }, { type: 'end-fight' }],
      roll,
    )!;
  const turn: Command = { type: 'turn-to', group };
  const stranger = [oneIn(atHand(view).filter(({ side }) => side !== 'party'))];
  const benched = heroes.filter((each) => each.benched);
  return oneOf<Command>(
    [
      turn,
      turn,
      turn,
      turn,
      groups.length < 3 ? leave : turn,
      { type: 'split', creatures },
      { type: 'rejoin', creatures, group },
      { type: 'end-fight' },
      {
        type: 'set-side',
        creatures: stranger,
        side: oneOf(['foes', 'neutral', 'allies'] as const, roll)!,
      },
      { type: 'hire', creatures: stranger, on: roll(3) > 1 },
      { type: 'bring-party', scene, creatures: groups.find(({ open }) => open)!.heroes },
      { type: 'bench', creatures: benched[0] ? [oneIn(benched)] : creatures, on: !benched[0] },
      { type: 'lead-spectators', group: roll(3) === 1 ? null : group },
      { type: 'set-scene', scene, fog: oneOf(['none', 'sight'] as const, roll)! },
    ],
    roll,
  )!;
}

/** The next move of a lively game whose party splits and rejoins. */
export function wanderingMove(table: Watched, roll: Dice, ruleMoves: RuleMoves): Move {
  const [view, { gm, groups }] = [table.view('gm'), table.seatView()];
  const seat = table.gm;
  const player = oneOf(Object.keys(view.seats).sort(), roll)!;
  const other = oneOf(table.seatView(player).groups ?? [], roll);
  if (other && roll(20) === 1)
    return { seat: player, command: { type: 'turn-to', group: other.id } };
  const idle = groups?.find(({ open, round }) => open && round === null);
  if (idle && roll(5) === 1) return { seat, command: { type: 'rejoin', creatures: idle.heroes } };
  if (groups && !idle && roll(25) === 1) return { seat, command: { type: 'end-fight' } };
  if (roll(groups ? 7 : 4) === 1) return { seat, command: regrouping(table, roll) };
  if (view.scene && view.scene.id !== gm!.partyScene)
    return { seat, command: { type: 'open-scene', scene: gm!.partyScene } };
  return botMove(table, roll, ruleMoves);
}

/** Counts what befalls the groups, from the GM's seat after each move, so that a test can tell that it did. */
export class GroupTally {
  readonly counts = { splits: 0, rejoins: 0, twoFights: 0 };
  #groups = 1;

  get lacking(): string[] {
    return Object.entries(this.counts).flatMap(([what, count]) => (count === 0 ? what : []));
  }

  add({ type }: Command, { groups }: SeatView): void {
    const count = groups?.length ?? 1;
    if (count > this.#groups && ['split', 'bring-party'].includes(type)) this.counts.splits++;
    if (count < this.#groups && type === 'rejoin') this.counts.rejoins++;
    if (type === 'next' && groups?.filter(({ round }) => round !== null)[1])
      this.counts.twoFights++;
    this.#groups = count;
  }
}
