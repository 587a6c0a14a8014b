import { expect, test } from 'vitest';
import { asWritten, blocksIn, calloutIn, isLineBreak, sectionOf, spoken } from './blocks.ts';

const blocks = (text: string) => [...blocksIn(text)];
const lineOf = (text: string) => blocks(text)[0].tokens[0].tokens;
const sourceOf = ({ tokens }) => tokens[0].raw.trim();

test('both kinds of link by name become one, also in a table’s cell', () => {
  const [wiki, , markdown] = lineOf('[[Old Mill#Loft|up]] [up](Old%20Mill#Loft "Title")');
  expect([wiki.text, wiki.href]).toEqual([markdown.text, markdown.href]);
  const [table] = blocks('| a |\n|---|\n| [[Mill\\|it]] ![[map.png\\|170]] |')[0].tokens;
  expect(table.rows[0][0].tokens.map(({ type }) => type)).toEqual(['link', 'text', 'image']);
});

test('a link by reference is one in each of its forms, wherever its name is defined', () => {
  const text =
    '[up][Mill] [mill][] [mill] [web] [no][where]\n\n[mill]: <Old Mill.md>\n[web]: https://example.com';
  expect(lineOf(text).flatMap(({ href }) => href ?? [])).toEqual([
    ...Array(3).fill('wiki:Old%20Mill.md'),
    'https://example.com',
  ]);
});

test('of all tags, only a line break counts', () => {
  expect(lineOf('a<br>b<BR />c<b>d<br onclick=x>').filter(isLineBreak)).toHaveLength(2);
});

test('secret passages are told from the rest, and one within a line stays there', () => {
  const text = '---\ntags: x\n---\nOpen %%not%%\n\n> [!gm] Plot\n>\n> More\n\nOpen\n%%\nEnd';
  expect(blocks(text).map(({ secret }) => secret)).toEqual([
    'properties',
    undefined,
    'callout',
    'callout',
    undefined,
    'comment',
  ]);
  expect(blocks(text)[1].tokens[0].tokens.at(-1).type).toBe('secret');
});

test('what is read aloud has no secret, button or markup of a link', () => {
  expect(spoken('The [[Inn|inn]] %%burns%%\nis dark. [Ghoul](reveal)')).toBe('The inn is dark.');
  expect(spoken('**Run**, _now_, ***all 3***: 2 * 3 * 4 a_b_c')).toBe(
    'Run, now, all 3: 2 * 3 * 4 a_b_c',
  );
});

test('a fence and a loose list are not cut, and HTML keeps its words', () => {
  const [fence, list, html] = blocks('```x\n# a\n\n[[b]]\n```\n\n- c\n\n  d\n\n<p>[[e]]</p>');
  expect(fence.tokens[0].text).toBe('# a\n\n[[b]]');
  expect(list.tokens[0].items[0].text).toBe('c\n\nd');
  expect(asWritten(sourceOf(html))).toBe('<p>[[e]]</p>');
});

test('a section ends at the next heading that is no deeper, and a named block with itself', () => {
  const text = '## A\none ^first\n\n### B\ntwo\n## C\nthree';
  const section = (anchor: string) => [...sectionOf(blocksIn(text), anchor)].map(sourceOf);
  expect(section('a')).toEqual(['## A', 'one', '### B', 'two']);
  expect(section('A#B')).toEqual(['### B', 'two']);
  expect(section('^first')).toEqual(['one']);
});

test('a heading is found without its signs, as Obsidian links to it', () => {
  const text = '## Room #1: **Hooks** (east)\none\n## ???\ntwo\n## !!!\nthree';
  const under = (anchor: string) => [...sectionOf(blocksIn(text), anchor)].map(sourceOf)[1];
  expect(['Room 1 Hooks east', 'room 1: hooks (east)', '!!!'].map(under)).toEqual([
    'one',
    'one',
    'three',
  ]);
});

test('a name by itself is that of the block above, and an item of a list can have one', () => {
  const text = '> Said\n\n^quote\n\n- a\n- b ^Item\n- c\n\n^list\n\nAfter';
  const section = (anchor: string) => [...sectionOf(blocksIn(text), anchor)].map(sourceOf);
  expect(['^quote', '^item', '^list'].map(section)).toEqual([
    ['> Said'],
    ['- b'],
    ['- a\n- b\n- c'],
  ]);
});

test('a callout has its kind, its fold and its title', () => {
  const calloutOf = (text: string) => calloutIn(blocks(text)[0].tokens[0]);
  expect(calloutOf('> [!tip]- Rumour\n> It sings')).toMatchObject({
    kind: 'tip',
    fold: '-',
    title: [{ raw: 'Rumour' }],
    body: [{ tokens: [{ raw: 'It sings' }] }],
  });
  expect(calloutOf('> Plain')).toBeNull();
});

test.each([
  ['open emphasis', '*a _b '.repeat(1000)],
  ['one long word', 'a.'.repeat(25_000)],
  ['nested quotations', `${'> '.repeat(3000)}a`],
  [
    'a table of a million cells',
    `${'|a'.repeat(1000)}\n${'|-'.repeat(1000)}\n${'a\n'.repeat(1000)}`,
  ],
])('%s is left as plain text, and the rest of the page is not', (_, text) => {
  const [first, next] = blocks(`${text}\n\n*b*`).map(({ tokens }) => tokens[0].tokens);
  expect([first, next].map((line) => line.map(({ type }) => type))).toEqual([['plain'], ['em']]);
});
