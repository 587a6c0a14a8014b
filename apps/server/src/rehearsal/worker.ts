import { parentPort, workerData } from 'node:worker_threads';
import { Rehearsal } from '@dodeca/engine';
import { RULE_SETS } from '../rule-sets.ts';
import type { Job } from './job.ts';

const job = workerData as Job;
const rules = RULE_SETS.find(({ id }) => id === job.rules);
if (!rules) throw new Error(`There is no rule set called "${job.rules}".`);

const rehearsal = new Rehearsal(rules, job.staging, job.seed);
const deadline = performance.now() + job.budgetMs;
do rehearsal.run();
while (rehearsal.tally.runs < job.runs && performance.now() < deadline);
parentPort?.postMessage(rehearsal.tally);
