import { type Creature, type Play, refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { GameOf } from '../assembly/feature.ts';
import { footing } from '../vitals.ts';
import type { GearEvent, Handling, TurnMark } from './events.ts';
import { GEAR_LIMITS } from './items.ts';
import type { Kit } from './kit.ts';
import { nameOf } from './labels.ts';
import type { Lists, Lot } from './lot.ts';
import { lotsOf, type Pack } from './pack.ts';
import type { GearPlay, HeroWithPack, WithGear } from './play.ts';
import type { Holder } from './prospects.ts';
import { stacksOf } from './stacks.ts';

export const heroesIn = ({ creatures }: GameOf<WithGear>): Creature<HeroWithPack>[] =>
  Object.values(creatures)
    .filter((creature): creature is Creature<HeroWithPack> => creature.sheet.kind === 'hero')
    .sort((a, b) => (a.id < b.id ? -1 : 1));

export function holderIn(
  game: GameOf<WithGear>,
  { id, name, sheet, benched }: Creature<WithGear['sheet']>,
): Holder {
  if (sheet.kind !== 'hero') refuse(`${name} has no pack.`);
  const fighting = game.fight?.combatants[id] !== undefined;
  return { name, footing: footing(sheet), fighting, benched: Boolean(benched), bearer: sheet };
}

/** Keeps a pack or a pile within what a hero's file and a screen can hold. */
export function checkRoom(lists: Lists, lots: Lot[]): void {
  const stacks = stacksOf(lots);
  if (stacks.length > GEAR_LIMITS.lots) {
    refuse(`A pack or a pile holds at most ${GEAR_LIMITS.lots} different things.`);
  }
  const heap = stacks.find(({ lot }) => lot.count > GEAR_LIMITS.count);
  if (heap) refuse(`${nameOf(lists, heap.lot)} can be counted up to ${GEAR_LIMITS.count}.`);
}

export function setPack(play: Play, creature: CreatureId, pack: Pack): void {
  const { armor, items, particulars } = pack;
  const gold = Math.min(pack.gold, GEAR_LIMITS.gold);
  play.record<GearEvent>({ type: 'pack-set', creature, pack: { gold, armor, items, particulars } });
}

/** An allowed turn is one that the GM has let through, whatever stands against it. */
type Manner = 'command' | 'turn' | 'allowed turn';

/** One hero at work with gear, by a command or as a turn in a fight. */
export class Hands {
  readonly play: GearPlay;
  readonly kit: Kit;
  readonly id: CreatureId;
  readonly holder: Holder;
  readonly turn: TurnMark;
  readonly #manner: Manner;

  constructor(play: GearPlay, id: CreatureId, manner: Manner = 'command') {
    const asTurn = manner !== 'command';
    this.#manner = manner;
    const holder = holderIn(play.game, play.creature(id));
    this.play = play;
    this.kit = play.kit;
    this.id = id;
    this.holder = asTurn ? { ...holder, fighting: false } : holder;
    this.turn = asTurn ? { asTurn, ...(play.kit.mark && { mark: play.kit.mark }) } : {};
  }

  /** The stack, if the pack still has that many. */
  held(stack: string, count = 1): Lot {
    const { name, bearer } = this.holder;
    const { lot } =
      stacksOf(lotsOf(bearer)).find(({ id }) => id === stack) ??
      refuse(`${name} no longer has that.`);
    if (lot.count < count) refuse(`${name} has only ${lot.count} of that.`);
    return lot;
  }

  /** A barred command is refused. A turn cannot be, so it is lost, and the log says why. */
  may(attempt: string, reason: string | null): boolean {
    if (reason === null || this.#manner === 'allowed turn') return true;
    if (this.turn.asTurn) this.tell(attempt, { did: 'fail', reason });
    else this.play.bar(reason);
    return !this.turn.asTurn;
  }

  keep(pack: Pack, creature = this.id): void {
    checkRoom(this.kit, lotsOf(pack));
    setPack(this.play, creature, pack);
  }

  tell(what: string, handling: Handling): void {
    this.play.record<GearEvent>({
      type: 'gear-handled',
      creature: this.id,
      what,
      ...handling,
      ...this.turn,
    });
  }
}
