import type { Command } from 'commander';
import { vi } from 'vitest';

/** Runs one of the `dodeca` commands, and gives what it printed. */
export async function printed(command: Command, ...words: string[]): Promise<string> {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  try {
    await command
      .exitOverride()
      .configureOutput({ writeErr: () => undefined })
      .parseAsync(words, { from: 'user' });
    return log.mock.lastCall![0];
  } finally {
    log.mockRestore();
  }
}
