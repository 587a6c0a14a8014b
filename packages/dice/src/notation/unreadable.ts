// Where the grammar gets stuck, these work out what the player most likely got wrong.
import { COMPARISON } from './comparison.ts';
import { refuse } from './refusal.ts';
import type { Scanner } from './scanner.ts';

const END = /^ *(?:#|$)/;

export function refuseMissingValue(scanner: Scanner): never {
  const previous = scanner.taken.at(-1);
  if (!scanner.sees(END)) refuse(`${scanner.quote()} is not a number or dice, such as 2d6+1.`);
  if (previous === undefined) refuse('There is nothing to roll. Try something like 2d6+1.');
  refuse(`A number or dice must follow “${previous}”.`);
}

export function refuseUnclosed(scanner: Scanner, closer: string): never {
  if (scanner.sees(END) || scanner.sees(/^ *[)}\]]/) || scanner.sees(/^ +\w/)) {
    refuse(`A bracket is not closed: “${closer}” is missing.`);
  }
  refuseLeftovers(scanner);
}

export function refuseLeftovers(scanner: Scanner): never {
  if (scanner.sees(/^ *[)}\]]/)) refuse('A bracket is closed that was never opened.');
  if (scanner.sees(/^ *\[/)) refuse('A label is not closed: “]” is missing.');
  if (scanner.sees(COMPARISON)) {
    refuse('A comparison goes straight after dice or a group, as in 5d10>=8 or {1d20+5}>=15.');
  }
  if (scanner.sees(/^(?:\(| *x *\d)/)) refuse('To multiply, use *, as in 2d6*2.');
  if (scanner.sees(/^ /)) {
    refuse(`${scanner.quote()} stands apart. Join it to the formula, or put # before a comment.`);
  }
  // The first letters of a stuck word may already have been read as modifiers.
  const start = scanner.sees(/^[a-z]/) ? /[a-z]*$/.exec(scanner.taken)?.[0] : '';
  refuse(`${scanner.quote(start)} is not dice notation. A comment needs a space or # before it.`);
}
