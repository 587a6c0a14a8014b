import { z } from 'zod';
import { idSchema, nameSchema, pointSchema, textSchema } from './fields.ts';
import { LIMITS } from './limits.ts';

export const handshakeSchema = z.object({
  table: idSchema,
  key: idSchema,
  protocol: z.int(),
  as: idSchema.optional(),
  /** Which build of the web app it is. A bot sends none. */
  build: z.string().max(200).optional(),
});
export const dragSchema = z.strictObject({ creature: idSchema, at: pointSchema.nullable() });
export const feedRequestSchema = z.strictObject({
  before: idSchema.optional(),
  search: textSchema(LIMITS.searchLength).optional(),
  only: z
    .union(
      [
        z.enum(['talk', 'rolls']),
        z.strictObject({ creature: textSchema(LIMITS.searchLength) }),
        z.strictObject({ group: textSchema(LIMITS.searchLength) }),
      ],
      'must be "talk", "rolls" or the name of a creature or a group',
    )
    .optional(),
});
export type FeedRequest = z.infer<typeof feedRequestSchema>;

export const remarkSchema = z.strictObject({
  name: nameSchema,
  text: textSchema(LIMITS.wordsLength),
  /** It was typed for spectators and the GM, and stays with them even if their chat is now shown. */
  aside: z.boolean().optional(),
});
export type Remark = z.infer<typeof remarkSchema>;

export const rewindSchema = z.strictObject({ moment: z.int().min(0) });

export const newTableSchema = z.strictObject({
  name: textSchema(LIMITS.tableNameLength),
  rules: idSchema,
  /** One of the server's, for those rules. */
  adventure: idSchema.optional(),
});

/** A secret that the sender makes up. Sent again, it gets the same pass. */
const attempt = z.string().min(20, 'needs 20 random characters').max(100).optional();

/** Keyboards differ in how they write an accent, and a phone adds a space. */
const passphrase = z
  .string()
  .overwrite((text) => text.normalize('NFKC').trim())
  .max(LIMITS.longestPassphrase, `can have at most ${LIMITS.longestPassphrase} characters`);

export const newSeatSchema = z.strictObject({ name: nameSchema, attempt });
export const claimSchema = z.object({ attempt });
export const returnSchema = z.strictObject({
  seat: idSchema,
  passphrase: passphrase.optional(),
  attempt,
});
export const passphraseSchema = z.strictObject({
  passphrase: passphrase
    .min(LIMITS.shortestPassphrase, `needs at least ${LIMITS.shortestPassphrase} characters`)
    .nullable(),
});

export const networkSchema = z.strictObject({
  open: z.boolean().optional(),
  tunnel: z.boolean().optional(),
});

export const copySchema = z.strictObject({ hostKey: idSchema.nullable().optional() });
