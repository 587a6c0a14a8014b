// A folder on this device, as it was picked or dropped.
import type { Folder } from '@dodeca/client';
import { VAULT_FILES } from '@dodeca/protocol';

export interface Source {
  name: string;
  /** A zip, or the files to make one of. */
  open(): Promise<Blob | Folder>;
}

const isHidden = (name: string): boolean => name.startsWith('.') || name === '__MACOSX';
const isZip = ({ name }: { name: string }): boolean => /\.zip$/i.test(name);

/** From a picker of folders, or of files. */
export function picked(files: File[]): Source | null {
  const [first] = files;
  if (!first) return null;
  const [within] = first.webkitRelativePath.split('/');
  if (!within && files.length === 1 && !VAULT_FILES.page.test(first.name))
    return { name: first.name, open: () => Promise.resolve(first) };
  const folder = files.flatMap((file): Folder => {
    const steps = within ? file.webkitRelativePath.split('/').slice(1) : [file.name];
    return steps.some(isHidden) ? [] : [[steps.join('/'), file]];
  });
  return { name: within || first.name, open: () => Promise.resolve(folder) };
}

/** A browser gives them a hundred at a time. */
async function entriesOf(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return entries;
    entries.push(...some);
  }
}

async function filesOf(entries: FileSystemEntry[], within = ''): Promise<Folder> {
  const found = entries.map(async (entry): Promise<Folder> => {
    const path = within + entry.name;
    if (isHidden(entry.name)) return [];
    if (entry.isDirectory) return filesOf(await entriesOf(entry), `${path}/`);
    return [
      [path, await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends))],
    ];
  });
  return (await Promise.all(found)).flat();
}

/** Null unless it has a folder, a zip or Markdown. It must be asked while the drop is handled. */
export function dropped(data: DataTransfer | null): Source | null {
  const entries = [...(data?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const [folder, files] = [
    entries.find(({ isDirectory }) => isDirectory),
    [...(data?.files ?? [])],
  ];
  if (!folder)
    return files.some((file) => isZip(file) || VAULT_FILES.page.test(file.name))
      ? picked(files)
      : null;
  return {
    name: folder.name,
    open: async () => filesOf(entries.length === 1 ? await entriesOf(folder) : entries),
  };
}
