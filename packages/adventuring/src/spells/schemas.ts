import { idSchema, textSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { abilitySchemas, type AbilityTerms, areaSchema } from '../abilities/schemas.ts';
import { wholeSchema } from '../schemas.ts';
import { type Castable, raises, SPELL_LIMITS } from './spell.ts';

const words = (most: number): z.ZodType<string, string> =>
  z.string('must be text').pipe(textSchema(most));

export const spellIdSchema = z
  .string('must be text')
  .max(SPELL_LIMITS.id, `must be at most ${SPELL_LIMITS.id} characters`)
  .regex(/^[a-z0-9-]+$/, 'must be small letters, digits and hyphens');

type SpellShape = { [Key in Exclude<keyof Castable, 'area'>]: z.ZodType<Castable[Key]> } & {
  area: typeof areaSchema;
};

/** To spread into the shape of a game's spell, which is then refined with `checkAim`. */
export const spellFields = (terms: AbilityTerms): SpellShape => ({
  id: spellIdSchema,
  name: words(SPELL_LIMITS.name),
  art: idSchema,
  text: words(SPELL_LIMITS.text),
  target: z.enum(['foe', 'friend', 'self', 'none'], 'must be foe, friend, self or none'),
  most: wholeSchema(1, SPELL_LIMITS.targets),
  area: areaSchema,
  does: abilitySchemas(terms).effects,
});

export function checkAim(spell: Castable, context: z.RefinementCtx): void {
  const fault = (message: string): void =>
    context.addIssue({ code: 'custom', path: ['target'], message });
  if (raises(spell) && spell.target !== 'friend')
    fault('must be friends, for a spell that raises the dead');
  else if (spell.target === 'none' && spell.does.length > 0)
    fault('must be somebody, unless the spell is left to the GM’s judgement');
}
