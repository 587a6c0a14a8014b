import { isMember } from '@dodeca/protocol';
import { sideNote } from '../../../ui/art.ts';
import type { Piece } from '../pieces.ts';

/** One way to word a name plate. */
export interface Wording {
  name: string;
  /** Health or state; may be empty. */
  note: string;
  /** The note goes under the name, not after it. */
  stacked: boolean;
}

const LONGEST_NAME = 20;

const graphemes = new Intl.Segmenter();

const letters = (text: string): string[] =>
  Array.from(graphemes.segment(text), ({ segment }) => segment);

function cut(text: string, most: number, mark: string): string {
  const all = letters(text);
  return all.length > most + 1 ? all.slice(0, most).join('').trimEnd() + mark : text;
}

function noteOn({ creature, selected }: Piece): string {
  const { footing, health, hidden, apart } = creature;
  const notes = hidden ? ['hidden'] : [];
  if (apart) notes.push('apart');
  if (footing !== 'standing') {
    notes.unshift(footing === 'dead' ? 'dead' : 'down');
  } else if (health.points) {
    const { now, most } = health.points;
    if (now < most || selected || isMember(creature)) notes.unshift(`${now}/${most}`);
  } else if (health.word.toLowerCase() !== 'unhurt') {
    notes.unshift(health.word.toLowerCase());
  }
  return [sideNote(creature), ...notes].filter(Boolean).join(' ');
}

/** The bars that are not full, but for that of its life, which has the same word as its health. */
function otherBars({ creature: { health, footing }, selected }: Piece): string[] {
  const bars = footing === 'standing' ? (health.bars ?? []) : [];
  return bars
    .filter(({ word, share }) => word !== health.word && (share < 1 || selected))
    .map(
      ({ name, word, points }) =>
        `${name} ${points ? `${points.now}/${points.most}` : word.toLowerCase()}`,
    );
}

/** From the barest to the fullest. Each keeps the number that tells one skeleton from the next. */
export function wordingsFor(piece: Piece): Wording[] {
  const [, stem = '', number = ''] = /^(.*?)( \d{1,4})?$/su.exec(piece.creature.name.trim()) ?? [];
  const words = stem.split(/\s+/);
  const initials = words.slice(0, 2).map((word) => letters(word)[0] ?? '');
  const barest = number || words.length > 1 ? initials.join('') + number.trim() : cut(stem, 2, '');
  const lastWord = cut(words.at(-1) ?? '', 4, '.');
  const short = (words.length > 1 ? `${initials[0] ?? ''}. ${lastWord}` : lastWord) + number;
  const full = cut(stem, LONGEST_NAME, '…') + number;
  const note = noteOn(piece);

  const bare = [barest, short, full].map((name) => ({ name, note: '', stacked: false }));
  const others = otherBars(piece);
  const fullest =
    others.length > 0
      ? [{ name: full, note: [note || [], others].flat().join(' · '), stacked: true }]
      : [];
  if (!note) return [...bare, ...fullest];
  return [
    ...bare,
    { name: short, note, stacked: true },
    { name: short, note, stacked: false },
    { name: full, note, stacked: true },
    { name: full, note, stacked: false },
    ...fullest,
  ];
}
