import type { Modifier } from '@dodeca/protocol';

export const sumOf = (modifiers: Modifier[]): number =>
  modifiers.reduce((sum, { amount }) => sum + amount, 0);
