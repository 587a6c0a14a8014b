import type { Line } from '@dodeca/protocol';

/** Sentences, with full stops between them. */
export const joined = (lines: Line[]): Line =>
  lines
    .filter((line) => line.length > 0)
    .flatMap((line, index) => (index === 0 ? line : ['. ', ...line]));
