// What the benchmarks use. The `dodeca` command starts in main.ts.
export { loadEncounter } from './rehearsal/encounter-file.ts';
