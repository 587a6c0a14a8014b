import { checkAim, SPELL_LIMITS, spellFields, wholeSchema } from '@dodeca/adventuring/public';
import { z } from 'zod';
import { TOP_SPELL_LEVEL, TRADITIONS, type Spell, type SpellLists } from './spell.ts';
import { SPELL_TERMS } from './terms.ts';

export const spellSchema: z.ZodType<Spell> = z
  .strictObject({ ...spellFields(SPELL_TERMS), level: wholeSchema(1, TOP_SPELL_LEVEL) })
  .superRefine(checkAim);

const listSchema = z
  .array(spellSchema, 'must be a list')
  .max(SPELL_LIMITS.list, `must have at most ${SPELL_LIMITS.list} spells`);

export const spellListsSchema = z
  .strictObject({ wizard: listSchema, cleric: listSchema })
  .superRefine((lists, context) => {
    const [taken, names] = [new Set<string>(), new Set<string>()];
    for (const tradition of TRADITIONS) {
      for (const [index, { id, name }] of lists[tradition].entries()) {
        const path = [tradition, index, 'id'];
        if (taken.has(id))
          context.addIssue({ code: 'custom', path, message: 'is another spell’s' });
        taken.add(id);
        if (names.has(name.toLowerCase()))
          context.addIssue({
            code: 'custom',
            path: [tradition, index, 'name'],
            message: 'is another spell’s',
          });
        names.add(name.toLowerCase());
      }
    }
  }) satisfies z.ZodType<SpellLists>;
