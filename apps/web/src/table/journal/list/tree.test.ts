import { expect, test } from 'vitest';
import { titled } from '../titles.ts';
import { rowsOf, treeOf } from './tree.ts';

const entry = (title: string, folder = '') => [title, { title, folder }] as never;

test('only open folders have rows, and a long one is cut', () => {
  const many = Array.from({ length: 20_000 }, (_, index) => entry(`${20_000 - index}`, 'A/B'));
  const tree = treeOf([entry('Road'), ...many], ['Empty']);
  const keys = (...open: string[]) =>
    rowsOf(tree, { isOpen: (path) => open.includes(path), roomIn: () => 3 }).map(({ key }) => key);
  expect(keys('A/B')).toEqual(['/A', '/Empty', 'Road']);
  expect(keys('A', 'A/B')).toEqual(['/A', '/A/B', '1', '2', '3', '+A/B', '/Empty', 'Road']);
});

test('titles are found whatever their case and accents, the closest first', () => {
  const pages = ['Windmühle', 'Die Mühle', 'Mühlenweg', 'Mühle', 'Road'].map((each) => entry(each));
  expect(titled(pages, 'MUHLE').map(([id]) => id)).toEqual([
    'Mühle',
    'Mühlenweg',
    'Die Mühle',
    'Windmühle',
  ]);
});
