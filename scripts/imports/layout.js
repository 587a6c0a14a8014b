const RULE_SETS = ['crazy-dungeon', 'x-dice', 'open'];

/** The packages of which a browser sees only the `public` entry. */
export const GAMES = ['adventuring', ...RULE_SETS];

/** No I/O, clock, waiting or ambient randomness. */
export const PURE = ['dice', 'maps', 'journal', 'engine', ...GAMES];

/**
 * What each workspace may import. One that is not listed may import no other.
 * @type {Record<string, string[]>}
 */
export const ARROWS = {
  dice: [],
  maps: [],
  journal: ['dice'],
  store: [],
  protocol: ['dice', 'maps'],
  engine: ['dice', 'maps', 'journal', 'protocol'],
  adventuring: ['engine', 'dice', 'protocol'],
  ...Object.fromEntries(RULE_SETS.map((id) => [id, ['adventuring', 'engine', 'dice', 'protocol']])),
  'monster-files': ['adventuring'],
  client: ['journal', 'protocol'],
  server: [...PURE, 'monster-files', 'protocol', 'store'],
  web: ['client', 'monster-files', 'protocol', 'dice', 'maps', 'journal', ...GAMES],
  bench: [...PURE, 'client', 'protocol', 'server', 'store'],
};

/** The engine's folders, from the bottom up. Each may import only those before it. */
export const ENGINE_LAYERS = [
  'kernel',
  'table',
  'game',
  'history',
  'views',
  'assembly',
  'formats',
  'replay',
  'rehearsal',
];

/** The web app's folders, likewise. The few files beside them put the app together. */
export const WEB_LAYERS = ['ui', 'shell', 'map', 'table', 'rules'];

/** Tests and their support modules. */
export const TESTS = '\\.test\\.ts$|/testing(?:\\.ts$|/)';

/**
 * A pattern for the source of these workspaces.
 * @param {string[]} names
 */
export const sourceOf = (names) => `^(?:packages|apps)/(?:${names.join('|')})/src/`;
