import { Command } from 'commander';
import { version } from '../../../package.json';
import { backupCommand, restoreCommand } from './cli/backup.ts';
import { exportCommand } from './cli/export.ts';
import { importCommand } from './cli/import.ts';
import { journalCommand } from './cli/journal.ts';
import { mapCommand } from './cli/map.ts';
import { monstersCommand } from './cli/monsters.ts';
import { rollCommand } from './cli/roll.ts';
import { serveCommand } from './cli/serve.ts';
import { simulateCommand } from './cli/simulate.ts';
import { tablesCommand } from './cli/tables.ts';

// A compose file or a shell script sets a variable that it has no value for to nothing.
for (const [name, value] of Object.entries(process.env)) {
  if (name.startsWith('DODECA_') && value === '') delete process.env[name];
}

const program = new Command('dodeca')
  .description('A virtual tabletop that does the sums.')
  .version(version)
  .addCommand(serveCommand(new URL('./web', import.meta.url)), { isDefault: true })
  .addCommand(rollCommand())
  .addCommand(mapCommand())
  .addCommand(journalCommand())
  .addCommand(monstersCommand())
  .addCommand(simulateCommand())
  .addCommand(tablesCommand())
  .addCommand(exportCommand())
  .addCommand(importCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`dodeca: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
