import { parentPort, workerData } from 'node:worker_threads';
import { Rehearsal } from '@dodeca/engine';
import { RULE_SETS, ruleSetNamed } from '../rule-sets.ts';
import type { Job } from './job.ts';

const job = workerData as Job;
const rehearsal = new Rehearsal(ruleSetNamed(RULE_SETS, job.rules), job.staging, job.seed);
const deadline = performance.now() + job.budgetMs;
do rehearsal.run();
while (rehearsal.tally.runs < job.runs && performance.now() < deadline);
parentPort?.postMessage(rehearsal.tally);
