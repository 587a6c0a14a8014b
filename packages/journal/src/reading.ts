// A page as someone who may only read it is sent it.
import { definitionsIn, type Link, linksIn, withLinks } from './links.ts';
import { filedAt, withoutEnding } from './names.ts';
import { openPartOf } from './secrets.ts';

/** An embed's words may be no more than its width. */
const SIZE = /(?:^|\|)\d+(?:x\d+)?$/;

/** `[name]: PATH` is never drawn, and a path may give a secret away. A footnote or a web address stays. */
const REFERENCE =
  /^ {0,3}\[[^\]^\n]{1,200}\]:[ \t]*(?!<?https?:)(?:<[^>\n]*>|[^\s<]\S*)(?:[ \t]+["'(][^\n]*)?\r?$/gm;

/** Without those of these lines for which `goes` says so. It is given the link that each defines. */
export const withoutDefinitions = (
  text: string,
  goes: (line: string, link: Link) => boolean,
): string =>
  text.replace(REFERENCE, (line) => {
    const [link] = linksIn(`${line.slice(0, line.indexOf(']') + 1)}\n${line}`);
    return link && goes(line, link) ? '' : line;
  });

export const wordsOf = ({ words, target, anchor }: Link): string =>
  words ?? (withoutEnding(filedAt(target).title) || anchor);

const isOfTheWeb = ({ target }: Link): boolean => /^(?:https?:|mailto:|\/\/)/i.test(target);

/** A link as plain Markdown to `address`, or with none as only its words. Null for one to the web. */
export function linkAsRead(link: Link, address: string | null): string | null {
  if (link.kind === 'cue') return '';
  if (isOfTheWeb(link)) return null;
  if (!link.embeds) return address ? `[${wordsOf(link)}](${address})` : wordsOf(link);
  // A picture's file may be named for what it really shows.
  const words = link.form === 'wiki' ? (SIZE.exec(link.words ?? '')?.[0] ?? '') : link.words;
  return address ? `![${words}](${address})` : '';
}

/**
 * Without buttons, and with every link as plain Markdown to the address that `addressOf`
 * gives. One that the reader may not follow is only its words, so it gives away no title or folder.
 */
export const asRead = (text: string, addressOf: (link: Link) => string | null): string =>
  withLinks(
    text.replace(REFERENCE, ''),
    (link) => linkAsRead(link, link.kind === 'cue' ? null : addressOf(link)),
    definitionsIn(text),
  );

/** Whatever is the same in this looks the same to a reader, wherever its links lead. */
export const outlineOf = (text: string): string =>
  asRead(openPartOf(text), ({ embeds, target }) => {
    const isPicture = embeds && /\.(?!md$)\w+$/i.test(target);
    // A thing's address is left out, or a reader could test guesses at it against the hash of this.
    if (isPicture || target.startsWith('picture:')) return target;
    return embeds ? 'page' : null;
  });
