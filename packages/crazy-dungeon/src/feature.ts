import type { Access, Creature, Lens, Moment, Question, Reply, Turn } from '@dodeca/engine';
import type { ActionOption, CreatureId, Habit } from '@dodeca/protocol';
import type { Sheet } from './creatures/sheet.ts';
import type { DungeonGame } from './event-table.ts';
import type { DungeonPlay } from './play.ts';
import type { World } from './world.ts';

/** An option or a deed, with the rule that carries it out. */
export interface Offer {
  option: ActionOption;
  act(play: DungeonPlay, turn: Turn<Sheet>): void;
}

export interface Handler<Command> {
  access(command: Command): Access;
  decide(play: DungeonPlay, command: Command): void;
}

export interface Procedure<Frame> {
  questions?(game: DungeonGame, frame: Frame, lens: Lens): Question[];
  resume(play: DungeonPlay, frame: Frame, reply: Reply | null): void;
}

interface Kinded {
  type: string;
}

/** One part of the rules, as the rule set plugs it in. */
export interface Feature<Command extends Kinded = never, Frame extends Kinded = never> {
  handlers: { [Type in Command['type']]: Handler<Extract<Command, { type: Type }>> };
  procedures: { [Type in Frame['type']]: Procedure<Extract<Frame, { type: Type }>> };
  options?(creature: Creature<Sheet>, world: World): Offer[];
  deeds?(
    creature: Creature<Sheet>,
    world: World,
    moment: Moment,
    followers: Creature<Sheet>[],
  ): Offer[];
  habits?(creature: Creature<Sheet>): Habit[];
  /** Ends what can no longer last. It runs before effects that have run out are taken off. */
  upkeep?(play: DungeonPlay): void;
}

export const gmOnly = (): Access => 'gm';
export const anySeat = (): Access => 'seated';
export const itsPlayer = ({ creature }: { creature: CreatureId }): Access => ({ runs: [creature] });
