import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import svelteConfig from './apps/web/svelte.config.js';
import { ARROWS, PURE, GAMES } from './scripts/imports/layout.js';

// Without this, the compiler starts afresh for each component. The parser reads it as it loads.
process.env.SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK = '1';
const { default: svelte } = await import('eslint-plugin-svelte');

const tests = ['**/*.test.ts', '**/testing.ts', '**/testing/**', 'e2e/**'];

const source = {
  files: ['**/*.{js,ts,svelte}'],
  extends: [js.configs.recommended, ts.configs.strictTypeChecked],
  languageOptions: {
    parserOptions: {
      projectService: true,
      tsconfigRootDir: import.meta.dirname,
      extraFileExtensions: ['.svelte'],
    },
  },
  rules: {
    eqeqeq: 'error',
    // The compiler knows which globals each side has.
    'no-undef': 'off',
    '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    '@typescript-eslint/switch-exhaustiveness-check': [
      'error',
      { considerDefaultExhaustiveForUnions: true },
    ],
    '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    '@typescript-eslint/no-unused-vars': [
      'error',
      { argsIgnorePattern: '^_', ignoreRestSiblings: true },
    ],
    // State is plain JSON, so its collections are records, and entries leave them by `delete`.
    '@typescript-eslint/no-dynamic-delete': 'off',
  },
};

const webEntries = ARROWS.web.map((name) => (GAMES.includes(name) ? `${name}/public` : name));

const components = {
  files: ['**/*.svelte', '**/*.svelte.ts'],
  extends: [svelte.configs.recommended],
  languageOptions: {
    globals: globals.browser,
    parserOptions: { parser: ts.parser, svelteConfig },
  },
  rules: {
    // dependency-cruiser reads components once compiled, and so misses their imports of types.
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^@dodeca/(?!(?:${webEntries.join('|')})$)|/packages/`,
            message: `The web app may import only ${webEntries.join(', ')}.`,
          },
        ],
      },
    ],
  },
};

const USE_BASE = 'The app may be served under a path: go through base.ts.';
const ADDRESS = 'SvelteAttribute[key.name=/^(href|src)$/]';

const underAPath = {
  files: ['apps/web/src/**'],
  ignores: [...tests, 'apps/web/src/ui/storage.ts'],
  rules: {
    'no-restricted-globals': [
      'error',
      ...['localStorage', 'sessionStorage'].map((name) => ({
        name,
        message: 'ui/storage.ts keeps the servers of one host apart.',
      })),
    ],
    'no-restricted-syntax': [
      'error',
      ...[
        'MemberExpression[object.name=location][property.name=/^(origin|pathname)$/]',
        `${ADDRESS} > SvelteLiteral:first-child[value=/^\\u002f/]`,
        `${ADDRESS} > * > CallExpression[callee.object.name=linkPaths]`,
        'CallExpression[callee.name=fetch] > :matches(Literal, TemplateLiteral[quasis.0.value.raw=/./]):first-child',
      ].map((selector) => ({ selector, message: USE_BASE })),
    ],
  },
};

const forbid = (message, names) => names.map((name) => ({ name, message }));
const NO_WAITING = 'Pure code never waits: keep what is in progress in the state.';
const NO_CHANCE = 'Pure code takes its randomness from a source that is passed in.';

const purePackages = {
  files: PURE.map((name) => `packages/${name}/src/**/*.ts`),
  ignores: tests,
  rules: {
    'no-restricted-globals': [
      'error',
      ...forbid('Pure code is told the time.', ['Date', 'performance']),
      ...forbid(NO_CHANCE, ['crypto']),
      ...forbid(NO_WAITING, ['Promise', 'queueMicrotask']),
      ...forbid(NO_WAITING, ['setTimeout', 'setInterval', 'setImmediate']),
      ...forbid('Pure code does no I/O.', ['process', 'console', 'fetch', 'global', 'globalThis']),
    ],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random', message: NO_CHANCE },
    ],
    'no-restricted-syntax': [
      'error',
      {
        selector: ':function[async=true], AwaitExpression, ImportExpression',
        message: NO_WAITING,
      },
    ],
  },
};

export default defineConfig(
  globalIgnores(['dist', 'data', 'test-results', 'playwright-report', 'apps/bench/peers']),
  source,
  components,
  underAPath,
  purePackages,
  {
    // JavaScript has its annotations in JSDoc, which the compiler checks.
    files: ['**/*.js'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: [...tests, '*.config.{js,ts}', '**/svelte.config.js', 'docs/*.js'],
    extends: [ts.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
