export { botMove, oneOf, type Watched } from './bot.ts';
export { ScriptedDice, taggedEnvironment } from './environment.ts';
export { TestTable } from './test-table.ts';
export { ruleSetContract } from './contract/index.ts';
export { GroupTally, wanderingMove } from './wandering.ts';
export { promises } from './contract/promises.ts';
