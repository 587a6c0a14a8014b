// An attack that is made more than once in a turn.
import type { CreatureId } from '@dodeca/protocol';
import type { AttackTraits } from './ability.ts';
import type { AbilityPlay } from './rules.ts';

/** Those that are left. It holds the attack itself, which may have left the options with its last use. */
export interface StrikesFrame<Attack = unknown> {
  type: 'strikes';
  attacker: CreatureId;
  attack: Attack;
  queue: CreatureId[];
  left: number;
  /** They go round the queue, where else each in it gets one. */
  again: boolean;
}

/** Leaves all but the first for later. Call it before making that one. */
export function queueStrikes<Attack>(
  play: AbilityPlay,
  { attacker, attack }: Pick<StrikesFrame<Attack>, 'attacker' | 'attack'>,
  { strikes = 1 }: AttackTraits,
  [first, ...others]: CreatureId[],
): void {
  const again = strikes > 1;
  const [queue, left] =
    again && first ? [[...others, first], strikes - 1] : [others, others.length];
  if (left > 0) play.push<StrikesFrame>({ type: 'strikes', attacker, attack, queue, left, again });
}

/** The next of the queue who still stands, if the attacker does. The rest are left for later. */
export function nextStruck(play: AbilityPlay, frame: StrikesFrame): CreatureId | undefined {
  const stands = (id: CreatureId): boolean => (play.game.creatures[id]?.sheet.hp ?? 0) > 0;
  const [target, ...rest] = stands(frame.attacker) ? frame.queue.filter(stands) : [];
  const [queue, left] = [frame.again && target ? [...rest, target] : rest, frame.left - 1];
  if (target && left > 0) play.push<StrikesFrame>({ ...frame, queue, left });
  return target;
}
