import { expect, test } from 'vitest';
import { linkOrigin, worksOnlyHere } from './link-origin.ts';

const HERE = 'http://localhost:4120';
const NETWORK = 'http://192.0.2.7:4120';
const NAMED = 'https://localhost.example';

test.each([
  [
    'a closed server',
    HERE,
    { origin: null, open: false, switchable: true, stated: false },
    HERE,
    true,
  ],
  [
    'an open server',
    HERE,
    { origin: NETWORK, open: true, switchable: true, stated: false },
    NETWORK,
    false,
  ],
  ['no network', HERE, { origin: null, open: true, switchable: true, stated: false }, HERE, true],
  [
    'a page by name',
    NAMED,
    { origin: NETWORK, open: true, switchable: true, stated: false },
    NAMED,
    false,
  ],
  [
    'a container',
    NAMED,
    { origin: NETWORK, open: true, switchable: false, stated: false },
    NAMED,
    false,
  ],
  ['a tunnel', NAMED, { origin: null, open: false, switchable: true, stated: false }, NAMED, false],
  [
    'a public URL',
    NETWORK,
    { origin: NAMED, open: true, switchable: false, stated: true },
    NAMED,
    false,
  ],
  [
    'a local public URL',
    HERE,
    { origin: HERE, open: false, switchable: false, stated: true },
    HERE,
    true,
  ],
])('links with %s', (_, page, reach, origin, onlyHere) => {
  expect(linkOrigin(page, reach)).toBe(origin);
  expect(worksOnlyHere(page, reach)).toBe(onlyHere);
});
