import { idSchema, LIMITS, nameSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { GEAR_LIMITS } from '../gear/items.ts';
import type { MadeItem } from '../gear/own-item.ts';
import { countSchema, goldSchema } from '../gear/schemas.ts';
import { flagSchema, wholeSchema } from '../schemas.ts';

const [creature, stack, pile, item] = [idSchema, idSchema, idSchema, idSchema];
/** Left out, it is the first. */
const shop = idSchema.optional();
const stock = z.enum(['everything', 'nothing']);
const count = countSchema;
/** The sum that its sender was shown, in case the GM has changed a price since. */
const gold = wholeSchema(0, GEAR_LIMITS.gold * GEAR_LIMITS.count);

export const tradeSchemas = (madeItem: z.ZodType<MadeItem>) =>
  [
    z.strictObject({
      type: z.literal('add-shop'),
      name: nameSchema,
      with: z.union([stock, z.strictObject({ copyOf: idSchema })]),
      keeper: creature.optional(),
    }),
    z.strictObject({ type: z.literal('remove-shop'), shop: idSchema }),
    z.strictObject({
      type: z.literal('set-shop'),
      shop,
      name: nameSchema.optional(),
      open: flagSchema.optional(),
      keeper: creature.nullable().optional(),
    }),
    z.strictObject({ type: z.literal('stock-shop'), shop, with: stock }),
    z.strictObject({
      type: z.literal('set-ware'),
      shop,
      item,
      /** What is left out stays as it is. */
      ware: z
        .strictObject({
          price: goldSchema.optional(),
          left: wholeSchema(0, GEAR_LIMITS.count).nullable().optional(),
        })
        .nullable(),
    }),
    z.strictObject({ type: z.literal('set-buy-back'), shop, item, price: goldSchema.nullable() }),
    z.strictObject({ type: z.literal('buy'), shop, creature, item, count, gold }),
    z.strictObject({ type: z.literal('sell'), shop, creature, stack, count, gold }),

    z.strictObject({
      type: z.literal('make-pile'),
      name: nameSchema,
      shown: flagSchema.optional(),
      gold: goldSchema.optional(),
      items: z.array(z.strictObject({ item, count })).max(GEAR_LIMITS.lots).optional(),
    }),
    z.strictObject({
      type: z.literal('set-pile'),
      pile,
      name: nameSchema.optional(),
      shown: flagSchema.optional(),
      gold: goldSchema.optional(),
    }),
    z.strictObject({ type: z.literal('remove-pile'), pile }),
    z.strictObject({ type: z.literal('claim-item'), creature, pile, stack, count }),
    z.strictObject({ type: z.literal('claim-gold'), creature, pile }),
    z.strictObject({
      type: z.literal('split-gold'),
      pile,
      among: z.array(creature).min(1, 'list cannot be empty').max(LIMITS.creaturesInScene),
    }),

    /** With a null id, it is a new one. */
    z.strictObject({ type: z.literal('save-own-item'), id: item.nullable(), item: madeItem }),
    z.strictObject({ type: z.literal('forget-own-item'), id: item }),
    z.strictObject({ type: z.literal('identify-own-item'), id: item }),
    /** For a listed item. What is left out stays as it is, and a null price is the game's. */
    z.strictObject({
      type: z.literal('amend-list'),
      item,
      price: goldSchema.nullable().optional(),
      hidden: flagSchema.optional(),
    }),
  ] as const;

export type TradeCommand = z.infer<ReturnType<typeof tradeSchemas>[number]>;

export type TradeCommandOf<Type> = Extract<TradeCommand, { type: Type }>;
