import { workerData } from 'node:worker_threads';
import { BadMap } from '@dodeca/maps';
import { answerWith } from '../threads/answer.ts';
import { unpack, type Unpacking } from './unpack.ts';

await answerWith(() => unpack(workerData as Unpacking), BadMap);
