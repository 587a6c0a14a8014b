import { z } from 'zod';
import { commandOf, folderSchema, idSchema, longTextSchema, textSchema } from '../fields.ts';
import { THING_KINDS } from '../journal.ts';
import { LIMITS } from '../limits.ts';
import { placeSchema } from './map-commands.ts';

const id = idSchema;
const pages = z.array(id).min(1).max(LIMITS.pages);
const title = textSchema(LIMITS.titleLength);
const words = { title, text: longTextSchema(LIMITS.pageLength) };
const readers = z.union([z.literal('everyone'), z.array(id).max(LIMITS.seats)]);

export const thingSchema = z.strictObject({ kind: z.enum(THING_KINDS), id });

/** The first three have the names that programs know: to them, a page is a handout. */
export const journalCommands = [
  commandOf('write-handout', {
    /** The author picks it. */
    handout: id,
    ...words,
    /** For a new page. */
    folder: folderSchema.optional(),
    /** What the edit began from. Changes made since then are merged with it. */
    base: z.strictObject(words).optional(),
  }),
  commandOf('show-handout', { handout: id, to: readers }),
  commandOf('remove-handout', { handout: id }),
  commandOf('show-folder', { folder: folderSchema.min(1, 'cannot be empty'), to: readers }),
  commandOf('file-page', { page: id, title: title.optional(), folder: folderSchema.optional() }),
  commandOf('move-folder', { from: folderSchema.min(1, 'cannot be empty'), to: folderSchema }),
  /** Off, it takes them out of the bin again. */
  commandOf('bin-pages', { pages, on: z.boolean() }),
  commandOf('restore-version', { page: id, revision: id }),
  commandOf('pin-page', { page: id, to: thingSchema.nullable() }),
  commandOf('pin-to-map', {
    page: id,
    scene: id,
    at: placeSchema,
    /** The sender picks it. One that is there already is moved. */
    note: id,
    /** It is no part of the scene's story. */
    aside: z.boolean().optional(),
  }),
] as const;
