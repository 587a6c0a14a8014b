import { inWords } from '@dodeca/protocol';
import { Filler } from '../formulas/filler.ts';
import { referencesIn } from '../formulas/references.ts';
import { OPEN_LIMITS } from '../limits.ts';
import { type Field, fieldNamed, fieldsOf, type Layout } from './layout.ts';

function twinOf(fields: Field[]): string | null {
  const [keys, names] = [new Map<string, Field>(), new Set<string>()];
  for (const field of fields) {
    const [twin, name] = [keys.get(field.key), `${field.kind} ${field.name.toLowerCase()}`];
    if (names.has(name)) return `This sheet has ${field.name} already.`;
    names.add(name);
    // No formula can name a heading, so its key is in nobody's way.
    if (field.kind === 'heading') continue;
    if (twin) return `${twin.name} and ${field.name} cannot both be @${field.key}.`;
    keys.set(field.key, field);
  }
  return null;
}

/** Why a layout cannot be used, or null. */
export function problemWith(layout: Layout): string | null {
  const fields = fieldsOf(layout);
  if (fields.length > OPEN_LIMITS.fields)
    return `A sheet has room for ${OPEN_LIMITS.fields} fields.`;
  if (layout.life !== null && layout.fields[layout.life]?.kind !== 'pool')
    return 'Only a pool can take damage.';
  const filler = Filler.onTrial(layout);
  const problems = fields.map((field) => {
    const problem = 'formula' in field ? filler.problemWith(field) : null;
    return problem && `${field.name}: ${problem}`;
  });
  const initiative = filler.fill(layout.initiative);
  return (
    twinOf(fields) ??
    problems.find((problem) => problem !== null) ??
    (initiative.ok ? null : `Initiative: ${initiative.reason}`)
  );
}

/** Why a field cannot be removed, or null. */
export function barToRemoving(layout: Layout, { id, name }: Field): string | null {
  const names = (formula: string): boolean =>
    referencesIn(formula).some(({ word }) => fieldNamed(layout, word)?.id === id);
  const users = [
    ...fieldsOf(layout).flatMap((each) =>
      'formula' in each && names(each.formula) ? each.name : [],
    ),
    ...(names(layout.initiative) ? ['Initiative'] : []),
  ];
  return users.length > 0 ? `${name} is used by ${inWords(users)}. Change that first.` : null;
}
