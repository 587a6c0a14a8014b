import type { CreatureView } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { piece } from '../testing.ts';
import { wordingsFor } from './wording.ts';

const names = (name: string) => wordingsFor(piece(name, [0, 0])).map((wording) => wording.name);

const note = (creature: Partial<CreatureView>, selected = false) =>
  wordingsFor(piece('Rat', [0, 0], { selected }, creature)).at(-1)?.note;

const points = (now: number) => ({ word: 'Hurt', share: now / 8, points: { now, most: 8 } });

test('a shortened name keeps its number, and whole letters', () => {
  expect(names('Skeleton 12')).toEqual(['S12', 'Skel. 12', 'Skeleton 12']);
  expect(names('Bone King')).toEqual(['BK', 'B. King', 'Bone King']);
  expect(names('🧙‍♂️ Odo')[0]).toBe('🧙‍♂️O');
});

test('points show for the hurt, the selected and the party', () => {
  expect(note({ health: points(8) })).toBe('');
  expect(note({ health: points(5) })).toBe('5/8');
  expect(note({ health: points(8) }, true)).toBe('8/8');
  expect(note({ health: points(8), side: 'party' })).toBe('8/8');
});

test('secret points and states are told in words', () => {
  expect(note({})).toBe('');
  expect(note({ health: { word: 'Badly hurt', share: 0.3, points: null } })).toBe('badly hurt');
  expect(note({ footing: 'unconscious', health: points(0) })).toBe('down');
  expect(note({ footing: 'dead', hidden: true })).toBe('dead hidden');
});

test('where there is room, a plate tells of the other bars that are not full', () => {
  const life = { word: 'Hurt', share: 0.7, points: { now: 7, most: 10 } };
  const bars = [
    { id: 'a', name: 'Health', ...life },
    { id: 'b', name: 'Resolve', word: 'High', share: 0.75, points: { now: 3, most: 4 } },
    { id: 'c', name: 'Luck', word: 'Low', share: 1 / 3, points: null },
    { id: 'd', name: 'Arrows', word: 'Full', share: 1, points: { now: 9, most: 9 } },
  ];
  expect(note({ health: { ...life, bars } })).toBe('7/10 · Resolve 3/4 · Luck low');
});
