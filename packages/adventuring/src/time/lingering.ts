// What conditions do each round, in the rounds that go by with no End to play them.
import { byName } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { ABILITY_LIMITS } from '../abilities/ability.ts';
import type { EndFrame } from '../abilities/round-end.ts';
import type { AbilityPlay, Bearer } from '../abilities/rules.ts';
import { type Lasting, listed } from '../effects/effect.ts';

/** Both in seconds. */
interface Passing {
  seconds: number;
  round: number;
}

/** Its rounds are counted back from its end, so that short spans add up to what one long one does. */
function roundsOf({ until }: Lasting, clock: number, { seconds, round }: Passing): number {
  const roundAt = (time: number): number => Math.floor((time - (until ?? 0)) / round);
  return roundAt(Math.min(clock + seconds, until ?? Infinity)) - roundAt(clock);
}

/** Call it before the clock moves. Those with the same condition share each round's roll and card. */
export function linger(play: AbilityPlay, bearers: Bearer[], passing: Passing): void {
  const ailments = bearers
    .toSorted(byName)
    .flatMap(({ id: creature, sheet }) =>
      listed(sheet.effects).flatMap(([id, effect]) =>
        effect.eachRound ? { creature, id, effect } : [],
      ),
    );
  const { clock } = play.game.world;
  for (let passed = 0; passed < ABILITY_LIMITS.roundsPassed; passed++) {
    const due = new Map<string, { id: string; creatures: CreatureId[] }>();
    for (const { creature, id, effect } of ailments) {
      if (roundsOf(effect, clock, passing) <= passed) continue;
      const key = JSON.stringify([id, effect.eachRound]);
      due.set(key, { id, creatures: [...(due.get(key)?.creatures ?? []), creature] });
    }
    for (const each of due.values())
      play.atOnce(() => play.push<EndFrame>({ type: 'condition-due', ...each }), 'unasked');
  }
}

/** A stranger is in every group's game. It suffers once, before a group that sees it if any does. */
export function lingerEverywhere(play: AbilityPlay, passing: Passing): void {
  const done = new Set<CreatureId>();
  for (const hidden of [false, true])
    play.everywhere(() => {
      const bearers = Object.values(play.game.creatures).filter(
        (each) => each.hidden === hidden && !done.has(each.id),
      );
      for (const { id } of bearers) done.add(id);
      linger(play, bearers, passing);
    });
}
