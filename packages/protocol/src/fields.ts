import { z } from 'zod';
import { LIMITS } from './limits.ts';
/** Ids are used as record keys, so the names that every object inherits are not ids. */
export const idSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,63}$/, 'is not an id')
  .refine((id) => !(id in Object.prototype), 'is not an id');

/** Control characters and direction overrides could make one name pass for another. */
const GAP = /[\p{Cc}\u202a-\u202e\u2066-\u2069\s]+/gu;

const wordsSchema = (longest: number, gapFor: (gap: string) => string): z.ZodString =>
  z
    .string()
    .overwrite((text) => text.replace(GAP, gapFor).trim())
    .regex(/[^\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\s\u2800]/u, 'cannot be empty')
    .max(longest, `can have at most ${longest} characters`);

export const textSchema = (longest: number): z.ZodType<string, string> =>
  wordsSchema(longest, () => ' ');

/** Words with one space or one line break between them. */
export const linesSchema = (longest: number): z.ZodType<string, string> =>
  wordsSchema(longest, (gap) => (gap.includes('\n') ? '\n' : ' '));

/** One that keeps its lines and spaces, and can be empty. */
export const longTextSchema = (longest: number): z.ZodString =>
  z.string().max(longest, `can have at most ${longest} characters`);

/** Names joined by slashes. Those that a file system would skip or climb by lose their dots. */
export const folderSchema = longTextSchema(LIMITS.folderLength).overwrite((path) =>
  path
    .split(/[/\\]/)
    .map((name) =>
      name
        .replace(/\p{Cc}+/gu, ' ')
        .replace(/^[\s.]+/, '')
        .trimEnd(),
    )
    .filter(Boolean)
    .join('/'),
);

export const nameSchema = textSchema(LIMITS.nameLength);
/** Some creatures of one scene, by their ids. */
export const creaturesSchema = z.array(idSchema).min(1).max(LIMITS.creaturesInScene);

export const pointSchema = z.tuple([z.number(), z.number()]).readonly();

/** The group that its sender had on screen, which counts where the command names nothing of any. */
const forGroup = idSchema.optional();

export const commandOf = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; forGroup: typeof forGroup } & Shape, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), forGroup, ...shape });
