import { linkPaths, type Pass } from '@dodeca/protocol';
import { notices } from '../../ui/notices.svelte.ts';
import { go } from '../routes/router.svelte.ts';
import { endAttempt, remember, survivesReload } from './memory.ts';

/** Keeps a new seat's pass and goes to its table. */
export function sitDown(pass: Pass, tableName: string, { replace = false } = {}): void {
  remember('seat', pass, tableName);
  endAttempt(pass.table);
  go(linkPaths.table(pass.table), { replace });
  if (survivesReload(pass.table)) return;
  notices.show({
    text: 'This browser is not letting Dodeca remember your seat. Keep this page open.',
    tone: 'warning',
  });
}
