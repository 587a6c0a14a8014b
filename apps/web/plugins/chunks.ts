// Left alone, the bundler makes a file for each set of lazy parts that share a module. That is hundreds
// of files of a few lines, and a GM's first screen would need over a hundred.
import type { Plugin, Rolldown } from 'vite';

const GENERAL =
  /\/(?:@lucide|web\/src\/(?:ui|shell|map)|packages\/(?:adventuring|dice|maps|protocol))\//;
const GAME = /\/packages\/(crazy-dungeon|x-dice)\//;
/** Large libraries, and the modules that reach zod by way of another workspace. */
const HEAVY =
  /\/node_modules\/(?:zod|csv-parse|marked|uqr|yjs|@codemirror)\/|\/(?:schemas|numbers)\.ts$/;
const WORKSPACE_ENTRY = /\/packages\/[^/]+\/src\/(?:index|public)\.ts$/;

type Graph = Rolldown.ChunkingContext;

/** It stops at a workspace's entry, which leads to everything. */
function isHeavy(id: string, graph: Graph, seen = new Set<string>()): boolean {
  if (seen.has(id) || WORKSPACE_ENTRY.test(id)) return false;
  seen.add(id);
  const imports = graph.getModuleInfo(id)?.importedIds ?? [];
  return HEAVY.test(id) || imports.some((each) => isHeavy(each, graph, seen));
}

/** A group takes its modules' imports along, unless an earlier one has them. So none form a cycle. */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  // A player's first load, which must gain nothing from the groups below.
  { name: 'index', tags: ['$initial'] },
  { name: 'rules', test: /\/src\/rules\/[^/]+\/index\.ts$/, entriesAware: true },

  { name: (id, graph) => (isHeavy(id, graph) ? null : 'shared'), test: GENERAL, minShareCount: 3 },
  {
    name: (id, graph) => (isHeavy(id, graph) ? null : GAME.exec(id)?.[1]),
    test: GAME,
    minShareCount: 2,
  },
  // The last two would take these, and so bring zod to all who use them.
  { name: 'journal', test: /\/journal\/PinnedPages\.svelte$/ },
  { name: 'forms', test: /\/adventuring\/(?:forms\/|monsters\/MonsterCard\.svelte$)/ },
  { name: 'zod', test: /\/node_modules\/zod\// },
  { name: 'abilities', test: /\/adventuring\/abilities\/AbilityList\.svelte$/ },
  { name: 'bestiary', test: /\/adventuring\/monsters\/Bestiary\.svelte$/ },
];

/** Gathers the small modules that many lazy parts share into a few files. */
export const chunks = (): Plugin => ({
  name: 'dodeca:chunks',
  config: () => ({
    build: {
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: GROUPS.map((group, at) => ({ ...group, priority: GROUPS.length - at })),
          },
          // One that is split by its users is named after them all.
          chunkFileNames: ({ name }) => `assets/${name.replace(/~.*/, '')}-[hash].js`,
        },
      },
    },
  }),
});
