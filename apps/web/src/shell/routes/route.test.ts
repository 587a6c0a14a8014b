import { expect, test } from 'vitest';
import { routeAt, splitLink } from './route.ts';

test.each([
  ['', '/join/abc'],
  ['/vtt', '/watch/abc/'],
  ['/table/top', '/seat/abc'],
  ['/host', '/host'],
  ['/some/article', ''],
])('a pasted link is cut between "%s" and "%s"', (base, pathname) => {
  const address = `https://games.example${base}`;
  expect(splitLink(new URL(`${address}${pathname}#code`))).toEqual({ address, pathname });
});

test('an overlay’s link that has lost its code leads to no message', () => {
  expect(routeAt({ pathname: '/overlay/abc', hash: '' })).toMatchObject({ to: 'overlay' });
});
