import { describe, expect, test } from 'vitest';
import { asRead, Directory, filedAt, linksIn, openPartOf, relinked } from './index.ts';

describe('links', () => {
  test.each([
    ['[[Mill]]', { target: 'Mill', words: null }],
    [
      '[[Town/Mill#Cellar|down there]]',
      { target: 'Town/Mill', anchor: 'Cellar', words: 'down there' },
    ],
    ['| [[Mill#^loft\\|the loft]] |', { target: 'Mill', anchor: '^loft', words: 'the loft' }],
    ['![[map.png|170]]', { target: 'map.png', embeds: true, words: '170' }],
    [
      '[a](../Old%20Mill%20(ruin).md "Title")',
      { target: '../Old Mill (ruin).md', name: 'old mill (ruin)' },
    ],
    ['[a](<Caf\u0065\u0301 100%.md#Bar>)', { name: 'café 100%', anchor: 'Bar' }],
    ['[over\ntwo lines](Spell:%20Fire.md)', { target: 'Spell: Fire.md' }],
    ['[a](C%23.md#Bar)', { name: 'c-', anchor: 'Bar' }],
    ['[Ghoul](reveal)', { kind: 'cue' }],
    ['[a](item:x1)', { kind: 'address', target: 'item:x1' }],
  ])('%s', (text, link) => expect(linksIn(text)).toMatchObject([link]));

  test.each(['`[[Mill]]`', '```dataview\n[[Mill]]\n```', '> ~~~\n> [[Mill]]', '\\[[Mill]]'])(
    '%j is none',
    (text) => expect(linksIn(text)).toEqual([]),
  );

  test('one after a fenced block is found', () => {
    expect(linksIn('````ad-note\r\n```\r\n[[A]]\r\n````\r\n[[B]]')).toMatchObject([
      { target: 'B' },
    ]);
  });

  test('one after a fenced block in a list is found', () => {
    expect(linksIn('1. ```\n   [[A]]\n   ```\n\n[[B]]')).toMatchObject([{ target: 'B' }]);
  });

  test.each([
    ['[[Mill#Loft]]', false, '[[Old Mill#Loft]]'],
    ['| [[Mill]] |', true, '[[Old Mill\\|Mill]]'],
    ['[here](Mill.md)', false, '[here](Old%20Mill.md)'],
  ])('%s is led elsewhere', (text, keepWords, now) => {
    expect(relinked(linksIn(text)[0]!, 'Old Mill', keepWords)).toBe(now);
  });
});

describe('what a link means', () => {
  const paths = ['Inn', 'North/Inn', 'North/Town/Mill', 'South/Inn', 'South/Town/Mill', 'Café'];
  const directory = new Directory(paths.map((path) => [path, filedAt(path)]));

  test.each([
    ['inn', 'North/Town', 'North/Inn'],
    ['Inn.md', 'East', 'Inn'],
    ['south/inn', 'North', 'South/Inn'],
    ['Town/Mill', 'South', 'South/Town/Mill'],
    ['../Inn', 'South/Town', 'South/Inn'],
    ['./Mill', 'South', null],
    ['../../Inn', 'South', null],
    ['/Inn', 'South', 'Inn'],
    ['uth/Inn', '', null],
    ['CAFE\u0301', '', 'Café'],
  ])('%s, from %s', (target, folder, meant) => expect(directory.find(target, folder)).toBe(meant));

  test('each of 20,000 namesakes is found from its own folder, and by its ending', () => {
    const folders = Array.from({ length: 20_000 }, (_, index) => `Book/Part ${index}`);
    const many = new Directory(folders.map((folder) => [folder, { title: 'Index', folder }]));
    expect(folders.map((folder) => many.find('index', `${folder}/Notes`))).toEqual(folders);
    expect(folders.map((folder) => many.find(`${folder.slice(5)}/index`, ''))).toEqual(folders);
  });

  test('a folder is named without the signs that would end a link or begin a secret', () => {
    const odd = new Directory(['Inn', 'C# [1] 9%%/Inn'].map((path) => [path, filedAt(path)]));
    expect(odd.targetFor('C# [1] 9%%/Inn', '')).toBe('C- -1- 9%-/Inn');
  });

  test('every page can be named from every folder', () => {
    for (const path of paths)
      for (const { folder } of paths.map(filedAt))
        expect(directory.find(directory.targetFor(path, folder)!, folder)).toBe(path);
  });
});

describe('what a reader gets', () => {
  test.each([
    ['One %%secret%% two', 'One two'],
    ['One\n\n%%\nsecret\n\nsecret\n%%\n\nTwo', 'One\n\nTwo'],
    ['One\n%%never closed\n\nsecret', 'One'],
    ['One\n```mermaid\n%% note\n```\n%%secret%% two', 'One\n```mermaid'],
    ['Up `%%` and %%secret%%', 'Up `'],
    ['`a` %%secret%% `b` %%secret%% c', '`a` `b` c'],
    ['One `\n\n%%secret `%%', 'One `'],
    ['One\n\n> [!GM]- Secret\n> secret\nsecret too\n\nTwo', 'One\n\nTwo'],
    ['One\n\n>  [!gm|wide]\n> secret', 'One'],
    ['---\n\ntags: [secret]\n---\nOne', 'One'],
    ['---\r\ntags: [secret]\r\n---\r\nOne', 'One'],
    ['---\nA heading\n---\nOne', '---\nA heading\n---\nOne'],
  ])('%j', (text, open) => expect(openPartOf(text)).toBe(open));

  test('a picture within a link is one of the page’s, and keeps its file’s name back too', () => {
    const text = '[![a](spy.png)](Inn.md) [![b](spy.png) c](https://example.com)';
    const addresses = { 'Inn.md': 'page:inn', 'spy.png': 'picture:p1' };
    expect(linksIn(text).filter(({ embeds }) => embeds)).toHaveLength(2);
    expect(asRead(text, ({ target }) => addresses[target])).toBe(
      '[![a](picture:p1)](page:inn) [![b](picture:p1) c](https://example.com)',
    );
  });

  test('a reference to a file gives no path away', () => {
    const kept = '[Marl]: good day\n[web]: https://example.com';
    expect(asRead(`${kept}\n[him]: Foes/Bob.md "Traitor"`, () => null)).toBe(`${kept}\n`);
  });

  test('links that they may not follow are words, and buttons are gone', () => {
    const text =
      '[[Foes/Cult|the millers]], [[Foes/Bob#Lies]], [[Inn]]![[Plot]]![[spy.png|90]][Ghoul](reveal)';
    const addresses = { Inn: 'page:inn', 'spy.png': 'picture:p1' };
    expect(asRead(text, ({ target }) => addresses[target] ?? null)).toBe(
      'the millers, Bob, [Inn](page:inn)![90](picture:p1)',
    );
  });
});
