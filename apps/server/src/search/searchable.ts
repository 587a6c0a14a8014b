// A page as it is searched, and the excerpt of it that a hit shows.
import type { Standing } from '@dodeca/engine';
import { asRead, labelsIn, openPartOf, secretsIn, withLinks, wordsOf } from '@dodeca/journal';
import type { JournalHit } from '@dodeca/protocol';
import { folded, stretchesOf, wordsIn } from './words.ts';

export interface Searchable {
  title: string;
  /** The aliases and tags of its front matter. */
  labels: string;
  /** On one line, without Markdown's signs. */
  text: string;
}

const SIGNS = /^[ \t>]*(?:\[![\w-]+\][+-]?|#+ |[-+] )?|[*`]+|%%|==|~~|:?-{3,}:?/gm;

const oneLine = (text: string): string =>
  text
    .replace(SIGNS, '')
    .replace(/<br ?\/?>/gi, ' ')
    .replace(/[\s|]{2,}|[^\S ]|\|/g, ' ')
    .trim()
    .normalize('NFC');

/** It has no more than a reader of that standing is sent. */
export function searchableOf(title: string, source: string, standing: Standing): Searchable {
  const known = standing === 'reader' ? openPartOf(source) : source;
  const [first] = standing === 'reader' ? [] : secretsIn(known);
  const start = first?.kind === 'properties' ? first.to : 0;
  const body = standing === 'author' ? known.slice(start) : asRead(known.slice(start), () => null);
  return {
    title,
    labels: oneLine(labelsIn(known.slice(0, start)).join(', ')),
    text: oneLine(withLinks(body, wordsOf)),
  };
}

const [BEFORE, LENGTH] = [40, 160];

function marksIn(text: string, wanted: string[]): JournalHit['marks'] {
  const marks: JournalHit['marks'] = [];
  for (const { word, from, to } of wordsIn(text)) {
    if (!wanted.some((each) => word.startsWith(each))) continue;
    const last = marks.at(-1);
    if (last?.[1] === from) last[1] = to;
    else marks.push([from, to]);
  }
  return marks;
}

function placeOf(word: string, text: string): number | undefined {
  for (const [stretch, from] of stretchesOf(text)) {
    const [mark] = folded(stretch).includes(word) ? marksIn(stretch, [word]) : [];
    if (mark) return from + mark[0];
  }
  return undefined;
}

function around(text: string, place: number): string {
  const from = Math.max(0, place - BEFORE);
  const [before, after] = [text.slice(from, place), text.slice(place, from + LENGTH)];
  const start = from > 0 ? `…${before.replace(/^\S{0,20} /, '')}` : before;
  const end = from + LENGTH < text.length ? `${after.replace(/ \S{0,20}$/, '')}…` : after;
  return (start + end).replace(/\p{Surrogate}/gu, '');
}

/** Round the longest of the words that it has, which is likely to tell the most. */
export function excerptOf(
  { text, labels }: Searchable,
  wanted: string[],
): Omit<JournalHit, 'page'> {
  const showing = (excerpt: string): Omit<JournalHit, 'page'> => ({
    excerpt,
    marks: marksIn(excerpt, wanted),
  });
  for (const word of wanted.toSorted((a, b) => b.length - a.length)) {
    for (const part of [text, labels]) {
      const place = placeOf(word, part);
      if (place !== undefined) return showing(around(part, place));
    }
  }
  return showing(around(text, 0));
}
