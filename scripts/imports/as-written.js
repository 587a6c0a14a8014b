// dependency-cruiser's rules for every import in the source, those of types included.
import { ARROWS, ENGINE_LAYERS, PURE, GAMES, sourceOf, TESTS, WEB_LAYERS } from './layout.js';

/** @typedef {import('dependency-cruiser').IRegularForbiddenRuleType} Rule */

const ANY_SOURCE = sourceOf(['[^/]+']);
const OWN_SOURCE = '^((?:packages|apps)/[^/]+/)src/';

/**
 * @param {string} name
 * @param {string} path The source that the rule binds; tests are free.
 * @param {Rule['to']} to
 * @returns {Rule}
 */
const forbid = (name, path, to) => ({
  name,
  severity: 'error',
  from: { path, pathNot: TESTS },
  to,
});

/**
 * Each folder of a workspace may import only those before it, and none may be left off the list.
 * @param {string} workspace
 * @param {string[]} layers
 * @returns {Rule[]}
 */
function layered(workspace, layers) {
  const source = sourceOf([workspace]);
  return [
    ...layers.map((layer, index) =>
      forbid(`${workspace}-layer-${layer}`, `${source}${layer}/`, {
        path: source,
        pathNot: `${source}(?:${layers.slice(0, index + 1).join('|')})/`,
      }),
    ),
    forbid(`${workspace}-folder-missing-from-layers`, `${source}(?!(?:${layers.join('|')})/).+/`, {
      path: source,
    }),
  ];
}

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...Object.entries(ARROWS).map(([name, allowed]) =>
      forbid(`arrows-of-${name}`, sourceOf([name]), {
        path: ANY_SOURCE,
        pathNot: sourceOf([name, ...allowed]),
      }),
    ),
    forbid(
      'workspace-missing-from-layout',
      `^((?:packages|apps)/(?!(?:${Object.keys(ARROWS).join('|')})/)[^/]+/)src/`,
      { path: ANY_SOURCE, pathNot: '^$1' },
    ),
    ...layered('engine', ENGINE_LAYERS),
    ...layered('web', WEB_LAYERS),
    forbid('other-workspaces-only-by-entry', OWN_SOURCE, {
      path: ANY_SOURCE,
      pathNot: ['^$1', '/src/(?:index|public)\\.ts$'],
    }),
    forbid('rule-sets-only-by-public-entry', sourceOf(['web']), {
      path: sourceOf(GAMES),
      pathNot: '/src/public\\.ts$',
    }),
    forbid('no-node-built-ins', sourceOf([...PURE, 'protocol', 'client', 'web']), {
      dependencyTypes: ['core'],
    }),
    forbid('no-svelte-in-packages', '^packages/', { path: 'node_modules/svelte/' }),
    forbid('no-test-support-in-source', ANY_SOURCE, { path: TESTS }),
    forbid('no-cycles', ANY_SOURCE, { circular: true }),
    forbid('no-unresolved', ANY_SOURCE, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'node', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
