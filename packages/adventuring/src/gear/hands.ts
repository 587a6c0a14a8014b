import { type Creature, type Play, refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { GameOf } from '../assembly/feature.ts';
import { footing } from '../vitals.ts';
import type { GearEvent, Handling, TurnMark } from './events.ts';
import { GEAR_LIMITS } from './items.ts';
import { baggageOf, type Kit } from './kit.ts';
import { nameOf } from './labels.ts';
import type { Lists, Lot } from './lot.ts';
import { lotsOf, type Pack, packOf } from './pack.ts';
import type { GearPlay, WithGear } from './play.ts';
import type { Holder } from './prospects.ts';
import { stacksOf } from './stacks.ts';

type Body = Creature<WithGear['sheet']>;

/** Those of the heroes and the hirelings. */
export const packsIn = ({ creatures }: GameOf<WithGear>): { owner: Body; pack: Pack }[] =>
  Object.values(creatures)
    .flatMap((owner) => {
      const pack = packOf(owner.sheet);
      return pack ? { owner, pack } : [];
    })
    .sort((a, b) => (a.owner.id < b.owner.id ? -1 : 1));

export function holderIn({ game, kit }: GearPlay, { id, name, sheet, benched }: Body): Holder {
  const pack = packOf(sheet) ?? refuse(`${name} has no pack.`);
  const bearer = sheet.kind === 'hero' ? pack : baggageOf(kit, sheet, pack);
  const fighting = game.fight?.combatants[id] !== undefined;
  return { name, footing: footing(sheet), fighting, benched: Boolean(benched), bearer };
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

/** One hero or hireling at work with gear, by a command or as a turn in a fight. */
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
    const holder = holderIn(play, play.creature(id));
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
