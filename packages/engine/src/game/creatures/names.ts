import { compareNames, type Line, listLine, strong } from '@dodeca/protocol';
import { kindName } from '../../kernel/knowledge.ts';
import type { Creature, Game } from '../../kernel/state.ts';

export const byName = (a: { id: string; name: string }, b: { id: string; name: string }): number =>
  compareNames(a.name, b.name) || compareNames(a.id, b.id);

/** The next names under `base`. Only creatures that the party has met take up a number. */
export function numberedNames(game: Game, base: string, count: number): string[] {
  let last = 0;
  for (const { name, unmetAs } of Object.values(game.creatures)) {
    if (unmetAs !== null || !name.startsWith(base)) continue;
    const rest = /^(?: (\d{1,6}))?$/.exec(name.slice(base.length));
    if (rest) last = Math.max(last, Number(rest[1] ?? 1));
  }
  if (last === 0 && count === 1) return [base];
  return Array.from({ length: count }, (_, index) => `${base} ${last + index + 1}`);
}

/** Those whom the party has not met get letters, since a gap in the numbers would give them away. */
export function freeLetters(game: Game, base: string, count: number): string[] {
  const taken = new Set(Object.values(game.creatures).map(({ name }) => name));
  const names: string[] = [];
  for (let index = 0; names.length < count; index++) {
    const letter = String.fromCharCode(65 + (index % 26));
    const name = `${base} ${letter}${index < 26 ? '' : Math.floor(index / 26) + 1}`;
    if (!taken.has(name)) names.push(name);
  }
  return names;
}

/** A person is nobody's kin, whatever it is called. */
export const kinOf = (game: Game, base: string): Creature[] =>
  Object.values(game.creatures).filter(
    (each) => !each.person && (each.name === base || kindName(each) === base),
  );

export const lacksLetter = ({ name, unmetAs }: Creature): boolean => name === unmetAs;

/** For the `unseen` among so many newcomers. One that was alone until now is left the first letter. */
export function unmetNames(game: Game, base: string, unseen: number, newcomers: number): string[] {
  const kin = kinOf(game, base);
  if (kin.length + newcomers === 1) return [base];
  const owed = kin.filter(lacksLetter).length;
  return freeLetters(game, base, owed + unseen).slice(owed);
}

const MOST_NAMED = 7;

/** "A does", "A, B and C do" or "A, B, … and 5 others do"; null for nobody. */
export function sentenceAbout(names: string[], does: string, all: string): Line | null {
  if (names.length === 0) return null;
  const named = names.length > MOST_NAMED ? names.slice(0, MOST_NAMED - 1) : names;
  const rest = names.length > named.length ? [`${names.length - named.length} others`] : [];
  return [...listLine([...named.map(strong), ...rest]), ` ${names.length === 1 ? does : all}`];
}
