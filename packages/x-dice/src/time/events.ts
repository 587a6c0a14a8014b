import { clockEvents, type TimePassed } from '@dodeca/adventuring';

export type TimeEvent = TimePassed;

export const timeEvents = clockEvents;
