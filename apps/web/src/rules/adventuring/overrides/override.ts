import type { Overruling } from '@dodeca/adventuring/public';

type AboutAnyone<Command> = Command extends { creature: unknown }
  ? Omit<Command, 'creature'>
  : never;

/** Sends a GM's command about the sheet's creature, and says whether it was accepted. */
export interface Override<Command = Overruling> {
  (command: AboutAnyone<Command>): Promise<boolean>;
  creature: string;
}

export const overrideFor = <Command>(
  creature: string,
  send: (command: AboutAnyone<Command> & { creature: string }) => Promise<boolean>,
): Override<Command> =>
  Object.assign((command: AboutAnyone<Command>) => send({ ...command, creature }), { creature });

/** Text that is no number goes as NaN, and the table says what is wrong with it. */
export const typedNumber = (text: string): number =>
  Number(text.replace('−', '-').replace(',', '.'));

/** A number, or else a formula for the table to roll. */
export const typedAmount = (text: string): number | string =>
  Number.isNaN(typedNumber(text)) ? text : typedNumber(text);
