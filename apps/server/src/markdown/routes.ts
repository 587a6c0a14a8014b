import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import { gmAt } from '../http/members.ts';
import { reject } from '../http/problems.ts';
import { Reading } from '../journal/reading.ts';
import { visitAt } from '../replay/vantage.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Tables } from '../tables/tables.ts';
import type { UploadRequest } from '../uploads/intake.ts';
import { uploadRoutes, type UploadServices } from '../uploads/routes.ts';
import { tooBig } from '../zips/read.ts';
import { zipped } from '../zips/write.ts';
import { exportedFiles } from './export.ts';
import { importVault } from './import.ts';
import { VAULT } from './vault.ts';

/** The journal as a zip of Markdown, in and out. */
export function markdownRoutes(host: UploadServices & { tables: Tables }): Router {
  const admit = (request: UploadRequest): Promise<LiveTable> =>
    gmAt(host.tables, request, 'import a folder of Markdown');
  return uploadRoutes(host, {
    route: '/tables/:table/markdown',
    megabytes: VAULT.megabytes,
    tooBig: tooBig(VAULT),
    atOnce: 1,
    answer: 'news',
    admit,
    begin: (request) => (delivery) => importVault(host, () => admit(request), delivery),
  }).get('/tables/:table/markdown', async (request, response) => {
    const visit = await visitAt(host.tables, request);
    const files = await exportedFiles(host.store, visit.table, await Reading.of(visit));
    if (files.length === 0) reject(404, 'You have no pages of your own to export.');
    await pipeline(zipped(files), response.attachment('journal.zip')).catch((error: unknown) =>
      host.log.warn({ err: error, table: visit.table.id }, 'an export was cut short'),
    );
  });
}
