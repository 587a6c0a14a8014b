// What is said of a hero's file that brings spells or Powers of another table's own.
import { inWords } from '@dodeca/protocol';

/** Among a hero's excesses. */
export const lackOf = (names: string[]): string[] =>
  names[0]
    ? [`This table does not have ${inWords(names)}, which would be added to its house rules.`]
    : [];

/** For the end of the log's line. */
export const changeOf = (names: string[] = []): string[] =>
  names[0] ? [`. This table’s version of ${inWords(names)} replaces the file’s`] : [];
