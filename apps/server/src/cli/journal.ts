import { counted } from '@dodeca/protocol';
import { Command } from 'commander';
import { asShown } from '../journal/picture-files.ts';
import { type Keeper, readVault, type VaultReading } from '../markdown/read.ts';
import { BadVault, withVault } from '../markdown/vault.ts';
import { unreadable } from './unreadable.ts';

/** It keeps nothing. A picture's damage shows only when all of it is decoded, as an import does. */
const LOOKER: Keeper = {
  page: () => undefined,
  picture: (_, bytes) => asShown(bytes),
  report: () => undefined,
};

function inWords({ pages, pictures }: VaultReading): string {
  const lines = pages.map(
    (page) =>
      `${page.path}  (links to ${counted(page.links.length, 'page')} and ${counted(page.pictures.length, 'picture')})`,
  );
  return [...lines, `${counted(pages.length, 'page')} and ${counted(pictures, 'picture')}`].join(
    '\n',
  );
}

async function show(path: string, { json }: { json?: true }): Promise<void> {
  const reading = await withVault(path, (files) => readVault(files, LOOKER)).catch(
    (error: unknown) => {
      throw error instanceof BadVault
        ? new Error(`${path} cannot be imported. ${error.message}`)
        : unreadable(path, error);
    },
  );
  const { pages, warnings } = reading;
  for (const warning of warnings) console.error(`Warning: ${warning}`);
  console.log(json ? JSON.stringify({ pages, warnings }) : inWords(reading));
}

export const journalCommand = (): Command =>
  new Command('journal')
    .description('Say what importing a folder of Markdown would give.')
    .argument('<path>', 'a folder, such as an Obsidian vault, or a zip of one')
    .option('--json', 'print the pages, their links and the warnings as one JSON document')
    .action(show);
