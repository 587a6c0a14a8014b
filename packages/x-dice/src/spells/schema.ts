import { checkAim, SPELL_LIMITS, spellFields, wholeSchema } from '@dodeca/adventuring/public';
import { z } from 'zod';
import { SPELL_LISTS } from './lists.ts';
import { TOP_SPELL_LEVEL, TRADITIONS, type Spell, type SpellLists } from './spell.ts';
import { SPELL_TERMS } from './terms.ts';

export const spellSchema: z.ZodType<Spell> = z
  .strictObject({ ...spellFields(SPELL_TERMS), level: wholeSchema(1, TOP_SPELL_LEVEL) })
  .superRefine(checkAim);

const listSchema = z
  .array(spellSchema, 'must be a list')
  .max(SPELL_LIMITS.list, `must have at most ${SPELL_LIMITS.list} spells`);

function checkTwins(lists: SpellLists, context: z.RefinementCtx): void {
  const [taken, names] = [new Set<string>(), new Set<string>()];
  for (const tradition of TRADITIONS) {
    for (const [index, { id, name }] of lists[tradition].entries()) {
      const path = [tradition, index, 'id'];
      if (taken.has(id)) context.addIssue({ code: 'custom', path, message: 'is another spell’s' });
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
}

export const spellListsSchema = z
  .strictObject({ wizard: listSchema, cleric: listSchema })
  .superRefine(checkTwins) satisfies z.ZodType<SpellLists>;

/** An encounter file's `house`, as the lists that it makes. A spell with a built-in one's id takes its place. */
export const houseSpellsSchema: z.ZodType<SpellLists> = z
  .strictObject(
    { wizard: listSchema.default([]), cleric: listSchema.default([]) },
    'must be an object with wizard or cleric spells',
  )
  .superRefine(checkTwins)
  .transform(({ wizard, cleric }): SpellLists => {
    const isKept = ({ id }: Spell): boolean => ![...wizard, ...cleric].some((own) => own.id === id);
    return {
      wizard: [...wizard, ...SPELL_LISTS.wizard.filter(isKept)],
      cleric: [...cleric, ...SPELL_LISTS.cleric.filter(isKept)],
    };
  });
