import type { Link } from './links.ts';
import { wordsOf } from './reading.ts';

/** What Markdown cannot have in an address. */
export const escapedAddress = (address: string): string =>
  address.replace(/[%()<> ]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

/** The same link, to another target. With `keepWords` it also reads as it did. */
export function relinked(link: Link, target: string, keepWords: boolean): string {
  const { embeds, form, anchor, inTable } = link;
  const [mark, place] = [embeds ? '!' : '', anchor ? `#${anchor}` : ''];
  if (form === 'markdown') {
    const ending = /\.md$/i.test(link.target) && !/\.md$/i.test(target) ? '.md' : '';
    return `${mark}[${link.words}](${escapedAddress(target + ending + place)})`;
  }
  const words = keepWords && !embeds ? wordsOf(link) : link.words;
  return `${mark}[[${target}${place}${words === null ? '' : `${inTable ? '\\|' : '|'}${words}`}]]`;
}
