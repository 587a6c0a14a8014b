import { z } from 'zod';
import { commandOf, idSchema, longTextSchema, textSchema } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { Caret } from '../typing.ts';

const page = idSchema;
const version = z.int().min(0);
const length = z.int().min(0).max(LIMITS.pageLength);
const margin = longTextSchema(LIMITS.sharedPageLength);

const replacement = z
  .tuple([length], z.string().regex(/^[^\r\n]*$/, 'must be one line'))
  .refine(([gone, ...lines]) => gone > 0 || lines.join('\n') !== '', 'changes nothing');

export const caretSchema: z.ZodType<Caret> = z.strictObject({
  page,
  version,
  at: length.nullable(),
});

export const typingCommands = [
  commandOf('make-party-page', {
    /** The sender picks it. */
    page,
    title: textSchema(LIMITS.titleLength),
  }),
  /** Lets those whom it is shown to write in it, or no longer. */
  commandOf('share-page', { page, on: z.boolean() }),
  commandOf('type-in-page', {
    page,
    /** The one that the changes were made to. */
    version,
    /** Also the id of the command. */
    batch: idSchema,
    changes: z.array(z.union([length.min(1), replacement])).min(1),
  }),
  /** Stores what has been typed as the page's text, which the table soon does by itself. */
  commandOf('keep-typing', { page }),
  commandOf('write-margin', { page, text: margin, base: margin.optional() }),
] as const;
