// The ids of the options that handle gear, so that a pack or a pile can plan them.
import type { ChoreId } from './chores.ts';

export const turnId = (verb: ChoreId | 'use' | 'give', stack: string): string => `${verb}-${stack}`;

export const pickUpId = (pile: string, stack: string): string => `take-${pile}-${stack}`;
