// The parts of a page that only its author and the GM read. They are found without regard to any other
// markup, so that no stray backtick or bracket can give one away.

export interface Span {
  from: number;
  to: number;
}

export interface Secret extends Span {
  kind: 'properties' | 'comment' | 'callout';
}

/** A rule with a heading under it begins with three hyphens too, but has no `key:`. */
const PROPERTIES = /^\uFEFF?---[ \t]*\r?\n(?=[^\n]*:|---|#)(?:[^]*?\n)??---[ \t]*(?:\r?\n|$)/;

/** A comment that is never closed runs to the end, and a callout to the next empty line. */
const PASSAGE =
  /%%[^]*?(?:%%|$(?![^]))|(?:^[ \t]*)?> ?\[!(?:gm|secret)\][^]*?(?=\n[ \t\r]*\n|$(?![^]))/gim;

export function secretsIn(text: string): Secret[] {
  const start = PROPERTIES.exec(text)?.[0].length ?? 0;
  const secrets: Secret[] = start > 0 ? [{ kind: 'properties', from: 0, to: start }] : [];
  for (const { 0: passage, index } of text.slice(start).matchAll(PASSAGE)) {
    const kind = passage.startsWith('%%') ? 'comment' : 'callout';
    secrets.push({ kind, from: start + index, to: start + index + passage.length });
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
