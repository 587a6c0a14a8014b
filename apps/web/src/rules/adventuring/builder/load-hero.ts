import { barToHeroFile, NOT_UTF8, textOfFile } from '@dodeca/adventuring/public';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { notices } from '../../../ui/notices.svelte.ts';
import { sendRule } from '../adventure.ts';

const warn = (text: string): void => notices.show({ text, tone: 'warning' });

/** The server judges what is in the file. Only what could not reach it is turned away here. */
export async function loadHero(top: Tabletop, file: File): Promise<void> {
  const tooBig = barToHeroFile(file.size);
  const bytes = tooBig ? null : await file.arrayBuffer().catch(() => null);
  if (!bytes) {
    warn(tooBig ?? 'That file could not be opened. It may have been moved.');
    return;
  }
  const text = textOfFile(new Uint8Array(bytes));
  if (text === null) warn(`${NOT_UTF8}, or use “Save to a file” on the hero’s sheet again.`);
  else await sendRule(top, { type: 'load-hero', file: text });
}
