// A condition can cost its bearer its turns.
import { hasRunOut, listed } from '../effects/effect.ts';
import type { AnyEffect } from '../overrides/overrulable.ts';
import type { AbilityPlay, WithAbilities } from './rules.ts';

export const stoppedBy = (
  { effects }: WithAbilities['sheet'],
  clock: number,
): AnyEffect | undefined =>
  listed(effects).find(([, effect]) => effect.losesTurns && !hasRunOut(effect, clock))?.[1];

/** Nobody waits for the plan of one who cannot act. */
export function sitOutTheStopped(play: AbilityPlay): void {
  const { fight, creatures, world } = play.game;
  const stopped = Object.keys(fight?.combatants ?? {}).filter((id) => {
    const sheet = creatures[id]?.sheet;
    return (
      sheet && sheet.hp > 0 && fight?.actedIn[id] !== fight?.round && stoppedBy(sheet, world.clock)
    );
  });
  if (stopped.length > 0) play.sitOut(stopped.sort());
}
