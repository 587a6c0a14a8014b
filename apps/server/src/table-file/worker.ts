import { workerData } from 'node:worker_threads';
import { RULE_SETS } from '../rule-sets.ts';
import { answerWith } from '../threads/answer.ts';
import { examine } from './examine.ts';
import { BadTableFile } from './format.ts';
import { withTableFile } from './read.ts';

// A log that would write to what all objects share fails here, before the server's own thread sees it.
for (const shared of [Object, Object.prototype, Array.prototype, Function.prototype])
  Object.preventExtensions(shared);

await answerWith(
  () => withTableFile(workerData as string, (contents) => examine(contents, RULE_SETS)),
  BadTableFile,
);
