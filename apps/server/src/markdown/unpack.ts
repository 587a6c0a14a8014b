// Makes of an uploaded vault all that is to be stored, so that the main thread has only to copy it.
import { createHash } from 'node:crypto';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { type Arrival, wordingOf } from '@dodeca/engine';
import { asShown, ORIGINALS, SHOWN } from '../journal/picture-files.ts';
import { TEXTS } from '../journal/text-files.ts';
import { drawnFrom, realEnvironment } from '../secrets.ts';
import { type Keeper, readVault } from './read.ts';
import { withVault } from './vault.ts';

export interface Unpacking {
  zip: string;
  /** The file that everything is written to, one after the other. */
  spool: string;
  /** Pictures are named by it and their content, so that nobody can work out a name. */
  key: string;
  /** The ids of the pictures that the table has already. */
  had: string[];
}

/** One of the table's files to be, and where it is in the spool. */
export interface Spooled {
  name: string;
  from: number;
  size: number;
}

export interface Unpacked {
  arrivals: Arrival[];
  pictures: [path: string, id: string][];
  files: Spooled[];
}

/** It comes in parts, since one long message would hold up the thread that reads it. */
export type UnpackNews = (Unpacked & { share: number; warnings?: string[] }) | { refusal: string };

const PART = 100;
const REPORT_MS = 250;

export async function unpack(job: Unpacking, tell: (news: UnpackNews) => void): Promise<void> {
  const spool = openSync(job.spool, 'w');
  const [had, written] = [new Set(job.had), new Set<string>()];
  let part: Unpacked = { arrivals: [], pictures: [], files: [] };
  let [end, toldAt] = [0, 0];

  function write(name: string, bytes: Buffer): void {
    if (written.has(name)) return;
    writeFileSync(spool, bytes);
    written.add(name);
    part.files.push({ name, from: end, size: bytes.length });
    end += bytes.length;
  }

  const keeper: Keeper = {
    page(path, filed, text) {
      const wording = wordingOf(text);
      write(TEXTS + wording.revision, Buffer.from(text));
      part.arrivals.push({ id: realEnvironment.id(), path, filed, wording });
    },
    async picture(path, bytes) {
      const { secret: id } = drawnFrom(job.key, createHash('sha256').update(bytes).digest('hex'));
      part.pictures.push([path, id]);
      if (had.has(id)) return;
      write(ORIGINALS + id, bytes);
      write(SHOWN + id, await asShown(bytes));
    },
    report(share) {
      const count = part.arrivals.length + part.pictures.length;
      if (count < PART && performance.now() - toldAt < REPORT_MS) return;
      tell({ ...part, share });
      [part, toldAt] = [{ arrivals: [], pictures: [], files: [] }, performance.now()];
    },
  };
  try {
    const { warnings } = await withVault(job.zip, (files) => readVault(files, keeper));
    tell({ ...part, share: 1, warnings });
  } finally {
    closeSync(spool);
  }
}
