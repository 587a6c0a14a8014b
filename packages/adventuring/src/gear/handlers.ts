import { evenIfGmAway, gmOnly, type Handler, itsPlayer } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { PlayOf } from '../assembly/feature.ts';
import { Hands } from './hands.ts';
import { type GearPlay, type KitSource, type WithGear, withKit } from './play.ts';

/** Makes the handlers of gear and trade, each with the table's kit at hand. */
export class GearHandlers {
  readonly #kits: KitSource;

  constructor(kits: KitSource) {
    this.#kits = kits;
  }

  kitted(play: PlayOf<WithGear>): GearPlay {
    return withKit(play, this.#kits.kitOf(play.game.world));
  }

  byGm<Command>(
    work: (play: GearPlay, command: Command) => void,
  ): Handler<PlayOf<WithGear>, Command> {
    return gmOnly((play, command) => work(this.kitted(play), command));
  }

  /** A command that a hero's player may send. */
  byHand<Command extends { creature: CreatureId }>(
    work: (hands: Hands, command: Command) => void,
  ): Handler<PlayOf<WithGear>, Command> {
    return evenIfGmAway(
      itsPlayer((play, command) => work(new Hands(this.kitted(play), command.creature), command)),
    );
  }
}
