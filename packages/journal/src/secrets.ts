// The parts of a page that only its author and the GM read. They are found without regard to any other
// markup, so that no stray backtick or bracket can give one away.
import { CODE, FENCE } from './code.ts';

export interface Span {
  from: number;
  to: number;
}

export interface Secret extends Span {
  kind: 'properties' | 'comment' | 'callout';
}

/** A rule with a heading under it begins with three hyphens too, but has no `key:`. */
const PROPERTIES =
  /^\uFEFF?---[ \t]*\r?\n(?=(?:[ \t\r]*\n)*[^\n]*:|---|#)(?:[^]*?\n)??---[ \t]*(?:\r?\n|$)/;

/** A comment that is never closed runs to the end, and a callout to the next empty line. */
const PASSAGE =
  /%%[^]*?(?:%%|$(?![^]))|(?:^[ \t]*)?>[ \t]*\[!(?:gm|secret)[\]|][^]*?(?=\n[ \t\r]*\n|$(?![^]))/gim;

/** Code is matched only to be passed over. */
const OUTSIDE_CODE = new RegExp(`(?<code>${FENCE.source}|${CODE.source})|${PASSAGE.source}`, 'gim');

function passagesIn(text: string, start: number, pattern: RegExp): Secret[] {
  return [...text.slice(start).matchAll(pattern)].flatMap(({ 0: passage, index, groups }) => {
    if (groups?.code) return [];
    const kind = passage.startsWith('%%') ? 'comment' : 'callout';
    return { kind, from: start + index, to: start + index + passage.length };
  });
}

export function secretsIn(text: string): Secret[] {
  const start = PROPERTIES.exec(text)?.[0].length ?? 0;
  const secrets: Secret[] = start > 0 ? [{ kind: 'properties', from: 0, to: start }] : [];
  const marked = passagesIn(text, start, PASSAGE);
  // A lone mark in code, such as a diagram's comment, would turn every later passage inside out.
  const meant = marked[0] && /`|~~~/.test(text) ? passagesIn(text, start, OUTSIDE_CODE) : [];
  for (const passage of [...marked, ...meant].sort((a, b) => a.from - b.from)) {
    const last = secrets.at(-1);
    if (last && passage.from < last.to) last.to = Math.max(last.to, passage.to);
    else secrets.push(passage);
  }
  return secrets;
}

/** What readers get. No gap is left to show where something was. */
export function openPartOf(text: string): string {
  const secrets = secretsIn(text);
  if (secrets.length === 0) return text;
  const kept = [0, ...secrets.map(({ to }) => to)].map((from, index) =>
    text.slice(from, secrets[index]?.from),
  );
  let [open, gap] = ['', ''];
  for (const part of kept) {
    const words = part.trim();
    gap = wider(gap, words ? part.slice(0, part.length - part.trimStart().length) : part);
    if (!words) continue;
    open += (open ? gap : '') + words;
    gap = part.slice(part.trimEnd().length);
  }
  return open;
}

const breaksIn = (gap: string): number => gap.split('\n').length;

const wider = (a: string, b: string): string => (!a || breaksIn(b) > breaksIn(a) ? b : a);
