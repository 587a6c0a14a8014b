import { gmOnly } from '@dodeca/adventuring';
import { REST } from '@dodeca/adventuring/public';
import { refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { Feature } from '../feature.ts';
import type { DungeonPlay } from '../play.ts';
import type { TimeCommand } from './commands.ts';
import { hpAfterRest } from './rest.ts';

function skip(play: DungeonPlay, seconds: number, resting: boolean): void {
  if (play.game.fight) {
    play.bar(resting ? 'Nobody can rest in a fight.' : 'In a fight, time goes by in rounds.');
  }
  const clock = play.game.world.clock + seconds;
  play.record({ type: 'time-passed', clock });
  play.record({ type: 'time-skipped', seconds, clock, resting });
}

function rest(play: DungeonPlay, creatures: CreatureId[]): void {
  skip(play, REST, true);
  for (const creature of new Set(creatures)) {
    const { name, sheet } = play.creature(creature);
    if (sheet.kind !== 'hero') refuse(`${name} is no hero, and only heroes rest.`);
    if (sheet.dead) refuse(`${name} is dead, and no rest mends that.`);
    const { hp: from, castsUsed: casts, clawsUsed: claws } = sheet;
    const to = hpAfterRest(sheet, play.game.world.options);
    play.record({ type: 'rested', creature, from, to, casts, claws });
  }
}

export const time: Feature<TimeCommand> = {
  handlers: {
    'pass-time': { access: gmOnly, decide: (play, { seconds }) => skip(play, seconds, false) },
    rest: { access: gmOnly, decide: (play, { creatures }) => rest(play, creatures) },
  },
  procedures: {},
};
