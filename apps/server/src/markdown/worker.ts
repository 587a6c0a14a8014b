import { parentPort, workerData } from 'node:worker_threads';
import { unpack, type Unpacking, type UnpackNews } from './unpack.ts';
import { BadVault } from './vault.ts';

const tell = (news: UnpackNews): void => parentPort?.postMessage(news);

try {
  await unpack(workerData as Unpacking, tell);
} catch (error) {
  if (!(error instanceof BadVault)) throw error;
  tell({ refusal: error.message });
}
