// The ids of the options that handle gear, so that a pack or a pile can plan them.
export const turnId = (verb: 'light' | 'use' | 'give', stack: string): string => `${verb}-${stack}`;

export const pickUpId = (pile: string, stack: string): string => `take-${pile}-${stack}`;
