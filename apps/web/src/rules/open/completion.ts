// Finishing the name of a field as it is typed into a formula.
import type { Field } from '@dodeca/open/public';
import { matching } from '../../ui/ranking.ts';

export interface Completion {
  /** What follows the `@`. */
  word: string;
  name: string;
  /** The whole formula once this is chosen, and where the caret then stands. */
  formula: string;
  caret: number;
}

const BEGUN = /@([\p{L}\p{M}\p{N}_.]*)$/u;
const REST = /^[\p{L}\p{M}\p{N}_]*(?:\.max\b)?/u;

function wordsFor({ kind, key, name }: Field): { label: string; detail: string }[] {
  if (kind === 'heading') return [];
  const own = { label: key, detail: name };
  return kind === 'pool' ? [own, { label: `${key}.max`, detail: `${name} maximum` }] : [own];
}

/** The fields that the `@` before the caret could mean, the likeliest first. */
export function completions(formula: string, caret: number, fields: Field[]): Completion[] {
  const begun = BEGUN.exec(formula.slice(0, caret));
  if (!begun) return [];
  const [before, after] = [formula.slice(0, begun.index), formula.slice(caret).replace(REST, '')];
  const words = fields.flatMap(wordsFor);
  return (begun[1] ? matching(words, begun[1]) : words).map(({ label, detail }) => ({
    word: label,
    name: detail,
    formula: `${before}@${label}${after}`,
    caret: before.length + 1 + label.length,
  }));
}
