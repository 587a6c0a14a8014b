// What the benchmarks use. The `dodeca` command starts in main.ts.
export { loadEncounter } from './rehearsal/encounter-file.ts';

export { hashKey, realEnvironment } from './secrets.ts';
export { commitOf } from './tables/log.ts';
export { snapshotEvery } from './tables/snapshots.ts';
export { openGames } from './upgrades/open-games.ts';
export { RULE_SETS } from './rule-sets.ts';
export { foldTable } from './tables/loading.ts';
