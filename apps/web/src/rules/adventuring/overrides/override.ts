import type { Overruling } from '@dodeca/adventuring/public';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { senderOf } from '../adventure.ts';

type AboutAnyone<Command> = Command extends { creature: unknown }
  ? Omit<Command, 'creature'>
  : never;

/** Sends a GM's command about the sheet's creature, and says whether it was accepted. */
export interface Override<Command = Overruling> {
  (command: AboutAnyone<Command>): Promise<boolean>;
  creature: string;
}

/** Numbers of a sheet that the GM can type over. One with no value is left out. */
export type Figures = { number: string; label: string; value: number | null }[];

/** Null for anyone but a GM. */
export function overrideOf<Command = Overruling>(
  top: Tabletop,
  creature: string,
): Override<Command> | null {
  const send = (command: AboutAnyone<Command>): Promise<boolean> =>
    senderOf<object>()(top, { ...command, creature });
  return top.gm && Object.assign(send, { creature });
}

/** Text that is no number goes as NaN, and the table says what is wrong with it. */
export const typedNumber = (text: string): number =>
  Number(text.replace('−', '-').replace(',', '.'));

/** A number, or else a formula for the table to roll. */
export const typedAmount = (text: string): number | string =>
  Number.isNaN(typedNumber(text)) ? text : typedNumber(text);
