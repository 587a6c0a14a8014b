// All who write in a page get its source, so the GM's passages stand beside it, in its margin.
import { openPartOf, secretsIn } from './secrets.ts';

export const passagesOf = (text: string): string[] =>
  secretsIn(text).map(({ from, to }) => text.slice(from, to).trim());

/** How many of the marks that begin or end a secret passage it has. */
export const secretMarksIn = (text: string): number =>
  text.match(/%%|>[ \t]*\[!(?:gm|secret)[\]|]/gi)?.length ?? 0;

const paragraphs = (parts: string[]): string => parts.filter(Boolean).join('\n\n');

/** Those that it has already are not doubled. */
export const addedToMargin = (margin: string, passages: string[]): string =>
  paragraphs([margin.trimEnd(), ...passages.filter((passage) => !margin.includes(passage))]);

const asComment = (words: string): string => words.trim() && `%%\n${words.trim()}\n%%`;

/** One text again, in which all of the margin is secret. */
export function withMargin(text: string, margin: string): string {
  if (!margin) return text;
  const notes: string[] = [];
  let [top, done] = ['', 0];
  for (const { kind, from, to } of secretsIn(margin)) {
    const passage = margin.slice(from, to).trim();
    const isUnclosed = kind === 'comment' && !/^%%[^]*%%$/.test(passage);
    if (kind === 'properties') top = `${passage}\n`;
    else notes.push(asComment(margin.slice(done, from)), isUnclosed ? `${passage}\n%%` : passage);
    done = to;
  }
  const secret = paragraphs([...notes, asComment(margin.slice(done))]);
  if (!secret) return top + text;
  const whole = top + paragraphs([text.trimEnd(), secret]);
  // A mark that somebody left open in the text would turn what follows inside out.
  const isSafe = openPartOf(whole).trim() === openPartOf(top + text).trim();
  return isSafe ? whole : top + paragraphs([secret, text]);
}
