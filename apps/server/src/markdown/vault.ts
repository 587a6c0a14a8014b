// A vault is a folder of Markdown with its pictures, or a zip of one.
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '@dodeca/protocol';
import { isHidden } from '../zips/names.ts';
import { withZip, type ZipKind, type Zipped } from '../zips/read.ts';

/** What is wrong with a vault as a whole, in words for whoever brought it. */
export class BadVault extends Error {}

/** One file that is spoilt, or that the system will not give. It stops no other. */
export class Unreadable extends Error {}

export type VaultFile = Pick<Zipped, 'path' | 'size' | 'read'>;

export const VAULT: ZipKind = {
  noun: 'a zip of Markdown',
  megabytes: LIMITS.vaultMegabytes,
  unpackedMegabytes: LIMITS.vaultUnpackedMegabytes,
  notOne: 'That is neither a zip nor a folder of Markdown.',
  refusal: (message) => new BadVault(message),
  damaged: (why) => new BadVault(`The zip is damaged: ${why}. Make or download it again.`),
  spoilt: (why) => new Unreadable(why),
};

/** People link a shared folder into several vaults, so links are followed, but not round in a circle. */
async function filesUnder(folder: string, within = '', above: string[] = []): Promise<VaultFile[]> {
  const real = await realpath(folder);
  if (above.includes(real)) return [];
  const found = (await readdir(folder)).map(async (name): Promise<VaultFile[]> => {
    if (isHidden(name)) return [];
    const [file, path] = [join(folder, name), within + name];
    const facts = await stat(file).catch(() => null);
    if (facts?.isDirectory()) return filesUnder(file, `${path}/`, [...above, real]);
    const read = (): Promise<Buffer> =>
      readFile(file).catch((cause: unknown) => Promise.reject(new Unreadable(path, { cause })));
    return !facts || facts.isFile() ? [{ path, size: facts?.size ?? 0, read }] : [];
  });
  return (await Promise.all(found)).flat();
}

export async function withVault<Result>(
  path: string,
  use: (files: VaultFile[]) => Promise<Result>,
): Promise<Result> {
  return (await stat(path)).isDirectory() ? use(await filesUnder(path)) : withZip(path, VAULT, use);
}
