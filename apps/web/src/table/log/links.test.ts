import { expect, test } from 'vitest';
import { withLinks } from './links.ts';

test.each([
  ['See https://maps.example/a?b=1#c.', ['https://maps.example/a?b=1#c']],
  ['(at http://wiki.example/Lich_(undead))!', ['http://wiki.example/Lich_(undead)']],
  ['“www.dice.example”, or\nHTTPS://B.EXAMPLE', ['https://www.dice.example', 'HTTPS://B.EXAMPLE']],
  ['javascript:alert(1) awww.no https://', []],
])('the links of %j', (text, links) => {
  const pieces = withLinks(text);
  expect(pieces.flatMap(({ href }) => href ?? [])).toEqual(links);
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
});
