// Under `npm run dev` and in tests there is no bundle, and a thread does not inherit a loader.
import { register } from 'tsx/esm/api';

register();
await import('./worker.ts');
