import { itemCheck, itemShape, plainItemSchema } from '@dodeca/adventuring/public';
import { ABILITY_SCHEMAS } from '../abilities/schemas.ts';
import { ARMS_TERMS } from './arms.ts';

export const ITEM_SHAPE = itemShape(ARMS_TERMS, ABILITY_SCHEMAS);

const fields = plainItemSchema.extend(ITEM_SHAPE);

export const ownItemSchema = fields.superRefine(itemCheck(ARMS_TERMS));
export const madeItemSchema = fields.omit({ id: true }).superRefine(itemCheck(ARMS_TERMS));
