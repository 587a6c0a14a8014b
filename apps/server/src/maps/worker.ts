import { parentPort, workerData } from 'node:worker_threads';
import { BadMap } from '@dodeca/maps';
import { unpack, type Unpacking } from './unpack.ts';

try {
  parentPort?.postMessage(await unpack(workerData as Unpacking));
} catch (error) {
  if (!(error instanceof BadMap)) throw error;
  parentPort?.postMessage(error.message);
}
