import type { Point } from '@dodeca/maps';
import type { ExitKind, ExitWay, TriggerEffect } from './commands/dungeon-commands.ts';
import type { CreatureId, GroupId } from './identity.ts';

/** One end of a way between two places. */
export interface Exit {
  /** As a token's place. */
  at: Point;
  kind: ExitKind;
  name?: string;
  way: ExitWay;
  to: { scene: string; exit: string };
}

/** Players are not told where it leads, or whether it will let them through. */
export type ExitView = Omit<Exit, 'way' | 'to'> & Partial<Exit>;

/** How things stand with a hero who is on an exit. */
export type ExitStance = 'offered' | 'arrived' | 'asked' | 'refused';

export interface ExitOffer {
  creature: CreatureId;
  exit: string;
  stance: ExitStance;
  /** Its group has other heroes, who could go too. */
  hasCompany: boolean;
}

/** A player waits for the GM's word at an exit. */
export interface ExitRequest {
  creature: CreatureId;
  /** Such as "Wren wants to take the stairs to The Vault, alone." */
  words: string;
}

/** An area that acts when one of the party walks into it, or opens a door in it. For the GM alone. */
export interface Trigger {
  name: string;
  outline: Point[];
  onDoor?: true;
  repeats: boolean;
  effects: TriggerEffect[];
  spent?: true;
}

/** On the GM's entry for a trigger that has been sprung. */
export interface Springing {
  scene: string;
  group: GroupId;
  /** The GM is to notice it, whatever is on screen. */
  urgent: boolean;
  /** The note that the story turns to. */
  passage?: string;
}
