import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { UPLOAD_HEADERS, type UploadState } from '@dodeca/protocol';
import { type Request, type Response, Router } from 'express';
import { addressOf } from '../guards/origin.ts';
import { charge, HEAVY } from '../guards/requests.ts';
import { bodyUpTo } from '../http/body.ts';
import { bearer } from '../http/members.ts';
import { HttpProblem, reject, STOPPING } from '../http/problems.ts';
import { drawnFrom } from '../secrets.ts';
import type { Running } from '../tables/services.ts';
import { limitTo } from '../threads/limit.ts';
import type { Delivery, Intake, UploadRequest } from './intake.ts';
import { resultOf, type Upload } from './upload.ts';
import type { Uploads } from './uploads.ts';
import { answerWhole } from './whole-answer.ts';

export interface UploadServices extends Running {
  uploads: Uploads;
  hostKey: string;
}

/** How long a request waits for the work to end before it tells how far that has got. */
const WAIT_MS = 1000;

const CANCELLED = new HttpProblem(410, 'The upload was cancelled.');
const BROKEN_OFF = new HttpProblem(400, 'The upload broke off.');
const OVERRUN = 'The piece goes past the end of the file, as Upload-Length gives it.';

function idIn(request: Request): string {
  const id = request.get(UPLOAD_HEADERS.id) ?? '';
  return /^[\w-]{16,64}$/.test(id)
    ? id
    : reject(400, 'The header Upload-Id must be 16 to 64 letters, digits and hyphens.');
}

function bytesIn(request: Request, header: string): number {
  const text = request.get(header) ?? '';
  return /^\d{1,15}$/.test(text)
    ? Number(text)
    : reject(400, `The header ${header} must be a number of bytes.`);
}

/** Takes one kind of file, whole or in pieces. */
export function uploadRoutes(host: UploadServices, intake: Intake): Router {
  const { uploads, guards } = host;
  const most = intake.megabytes * 2 ** 20;
  const limited = limitTo(intake.atOnce);

  /** An id means something only with its sender's key, so nobody can reach another's upload. */
  const ticketOf = (request: UploadRequest, id: string): Delivery['ticket'] =>
    drawnFrom(
      host.hostKey,
      JSON.stringify([intake.route, request.params, request.query, bearer(request), id]),
    );

  /** `size` is null for a body that does not say how long it is. */
  async function begin(
    request: UploadRequest,
    ticket: Delivery['ticket'],
    size: number | null,
    madeAs = ticket,
  ): Promise<Upload> {
    if (size !== null && size > most) reject(413, intake.tooBig);
    // The work outlives the request, whose parameters express takes back if it fails.
    const lasting = Object.create(request, { params: { value: request.params } }) as UploadRequest;
    const work = await intake.begin(lasting);
    return uploads.open(
      {
        size: size ?? most,
        address: addressOf(request),
        ticket,
        work: (delivery) => limited(() => work({ ...delivery, ticket: madeAs })),
      },
      size ?? 0,
    );
  }

  async function takeWhole(request: UploadRequest, response: Response): Promise<void> {
    await intake.admit(request);
    const size = request.get('content-length') ? bytesIn(request, 'Content-Length') : null;
    const ticket = ticketOf(request, randomUUID());
    const madeAs = request.get(UPLOAD_HEADERS.id) ? ticketOf(request, idIn(request)) : ticket;
    const upload = await begin(request, ticket, size, madeAs);
    await upload.add(request, 0, bodyUpTo(request, most, intake.tooBig)).catch((error: unknown) => {
      upload.abandon(BROKEN_OFF);
      throw error;
    });
    upload.finish();
    await answerWhole(response, upload, intake.answer);
  }

  /** Whatever fails as the server stops is worth sending again. */
  function mustBeRunning(response: Response): void {
    if (!uploads.closed) return;
    response.set('retry-after', '1');
    reject(503, STOPPING);
  }

  async function takePiece(request: UploadRequest, response: Response): Promise<void> {
    await intake.admit(request);
    const ticket = ticketOf(request, idIn(request));
    const size = bytesIn(request, UPLOAD_HEADERS.length);
    const offset = bytesIn(request, UPLOAD_HEADERS.offset);
    let upload = uploads.find(ticket);
    if (!upload) {
      await charge(guards, request, response, 'requests', HEAVY);
      upload = await begin(request, ticket, size);
    }
    if (size !== upload.size) reject(400, `This upload began with a length of ${upload.size}.`);
    if (offset > size) reject(400, OVERRUN);
    await upload.add(request, offset, bodyUpTo(request, size - offset, OVERRUN));
    if (upload.offset === size) upload.finish();
    if (!upload.isOpen) await Promise.race([upload.ended, sleep(WAIT_MS, null, { ref: false })]);
    response.json({
      offset: upload.offset,
      share: upload.outcome ? undefined : (upload.share ?? undefined),
      result: upload.outcome ? resultOf(upload.outcome) : undefined,
    } satisfies UploadState<object>);
  }

  return Router()
    .post(intake.route, takeWhole)
    .put(`${intake.route}/pieces`, (request: UploadRequest, response) =>
      takePiece(request, response).catch((error: unknown) => {
        mustBeRunning(response);
        throw error;
      }),
    )
    .delete(`${intake.route}/pieces`, async (request: UploadRequest, response) => {
      await intake.admit(request);
      const upload = uploads.find(ticketOf(request, idIn(request)));
      if (upload && upload.share !== null) reject(409, 'It is too late: the file has arrived.');
      upload?.abandon(CANCELLED);
      response.json({});
    });
}
