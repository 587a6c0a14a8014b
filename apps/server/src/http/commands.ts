import { readFile } from 'node:fs/promises';
import { type Answer, envelopeSchema, LIMITS } from '@dodeca/protocol';
import type { Request, Router } from 'express';
import type { Holder } from '../tables/admission.ts';
import type { LiveTable } from '../tables/live-table.ts';
import type { Running } from '../tables/services.ts';
import type { Tables } from '../tables/tables.ts';
import { uploadRoutes, type UploadServices } from '../uploads/routes.ts';
import { memberAt } from './members.ts';
import { accepted, parseBody, reject } from './problems.ts';

const MEGABYTES = LIMITS.gmCommandBytes / 2 ** 20;

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return reject(400, 'The request is not valid JSON.');
  }
}

/** For a command too large for a socket's message, such as a whole bestiary. */
export function commandRoutes(
  host: UploadServices & Pick<Running, 'nodes'> & { tables: Tables },
): Router {
  const { tables } = host;
  async function senderOf(request: Request<{ table: string }>): Promise<[LiveTable, Holder]> {
    const { table, member } = await memberAt(tables, request);
    return member.is === 'seated' && member.seat.role === 'gm'
      ? [table, member]
      : reject(403, 'Only the GM can send a command this way.');
  }

  return uploadRoutes(host, {
    route: '/tables/:table/commands',
    megabytes: MEGABYTES,
    tooBig: `A command can be at most ${MEGABYTES} MB.`,
    atOnce: 4,
    answer: 200,
    admit: senderOf,
    begin:
      (request) =>
      async ({ path }) => {
        const envelope = parseBody(envelopeSchema, jsonIn(await readFile(path, 'utf8')));
        // The key may have been shut out while the body came.
        const [table, sender] = await senderOf(request);
        host.nodes?.tell(table.id, { kind: 'gm-heard' });
        accepted(await new Promise<Answer>((resolve) => table.command(sender, envelope, resolve)));
        return {};
      },
  });
}
