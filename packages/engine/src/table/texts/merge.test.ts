import { expect, test } from 'vitest';
import { mergeEdit } from './merge.ts';

test.each([
  ['two paragraphs', 'A\n\nB', 'A!\n\nB', 'A\n\nB!', 'A!\n\nB!'],
  ['two words of a line', 'a red old door', 'a blue old door', 'a red old gate', 'a blue old gate'],
  ['a cut and an addition', 'A\n\nB\n\nC', 'B\n\nC', 'A\n\nB\n\nC\n\nD', 'B\n\nC\n\nD'],
  ['the same change, twice', 'A', 'A\nB', 'A\nB', 'A\nB'],
  ['typing that went on after a save', 'Owes', 'Owes 4', 'Owes 40 gp', 'Owes 40 gp'],
])('merges %s', (_, base, stored, text, merged) => {
  expect(mergeEdit({ base, stored, text })).toEqual({ text: merged, clashed: false });
});

test.each([
  ['both changed one word', 'A\nred\nC', 'A\nblue\nC', 'A\ngreen\nC', 'A\nblue\ngreen\nC'],
  ['both began from nothing', '', 'One', 'Two', 'One\nTwo'],
  ['one cut what the other changed', 'A\nB\nC', 'A\nC', 'A\nB!\nC', 'A\nB!\nC'],
])('loses no words where %s', (_, base, stored, text, merged) => {
  expect(mergeEdit({ base, stored, text })).toEqual({ text: merged, clashed: true });
});

test('an edit that names no base replaces the text', () => {
  expect(mergeEdit({ base: undefined, stored: 'Old', text: 'New' }).text).toBe('New');
});

test('merges changes from end to end of a page of 40,000 lines, with a passage moved', () => {
  const lines = Array.from({ length: 20_000 }, (_, index) => `Line ${index}.\n`);
  const ours = (all: string[]) => all.map((line, at) => (at % 1000 === 0 ? `Our ${line}` : line));
  const theirs = (all: string[]) => {
    const changed = all.map((line, at) => (at % 1000 === 500 ? `Their ${line}` : line));
    return changed.toSpliced(10_010, 10).toSpliced(100, 0, ...changed.slice(10_010, 10_020));
  };
  const [base, stored, text, both] = [lines, ours(lines), theirs(lines), theirs(ours(lines))].map(
    (all) => all.join('\n'),
  );
  expect(mergeEdit({ base, stored, text })).toEqual({ text: both, clashed: false });
});

test('keeps both versions of 20,000 lines that are all alike, and compares no two of them', () => {
  const [base, stored, text] = ['a', 'b', 'c'].map(
    (end) => `${end}\n${'x\n'.repeat(20_000)}${end}`,
  );
  expect(mergeEdit({ base, stored, text })).toEqual({ text: `${stored}\n${text}`, clashed: true });
});
