import { Command } from 'commander';
import { serveCommand } from './cli/serve.ts';

const program = new Command('dodeca')
  .description('A virtual tabletop that does the sums.')
  .addCommand(serveCommand(new URL('./web', import.meta.url)), { isDefault: true });

try {
  await program.parseAsync();
} catch (error) {
  console.error(`dodeca: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
