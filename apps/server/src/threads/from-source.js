// Under `npm run dev` and in tests there is no bundle, and a thread does not inherit a loader.
import { register } from 'tsx/esm/api';

register();
await import(`../${process.argv.at(-1)}/worker.ts`);
