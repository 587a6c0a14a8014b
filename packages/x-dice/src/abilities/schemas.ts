// Apart from the terms, which a page loads before it needs any schema.
import { abilitySchemas } from '@dodeca/adventuring/public';
import { ABILITY_TERMS } from './terms.ts';

export const ABILITY_SCHEMAS = abilitySchemas(ABILITY_TERMS);
