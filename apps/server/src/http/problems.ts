import { BadMap } from '@dodeca/maps';
import { type Answer, describeIssue, type Problem, type Refused } from '@dodeca/protocol';
import { isOutage } from '@dodeca/store';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import type { ZodType } from 'zod';
import { BadVault } from '../markdown/vault.ts';
import { BadTableFile } from '../table-file/format.ts';
import { DamagedTable } from '../tables/log.ts';

export const STOPPING = 'The server is stopping.';
export const NOTHING_HERE = 'There is nothing at this address.';

export class HttpProblem extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function reject(status: number, message: string): never {
  throw new HttpProblem(status, message);
}

const STATUS: Partial<Record<Refused['code'], number>> = { forbidden: 403, unavailable: 503 };

/** Turns a table's refusal into the request's. */
export function accepted(answer: Answer): void {
  if (!answer.ok) reject(STATUS[answer.code] ?? 409, answer.reason);
}

export function parseBody<Body>(schema: ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  return parsed.success ? parsed.data : reject(400, describeIssue(parsed.error));
}

/** Null for a fault of our own. */
function asProblem(error: unknown): HttpProblem | null {
  if (error instanceof HttpProblem) return error;
  if (error instanceof BadMap || error instanceof BadTableFile || error instanceof BadVault)
    return new HttpProblem(400, error.message);
  if (error instanceof DamagedTable) return new HttpProblem(500, error.message);
  if (error instanceof Error && error.name === 'AbortError') return new HttpProblem(503, STOPPING);
  // express and its body parser mark what the request did wrong with a status.
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  if (status === 413) return new HttpProblem(status, 'The request is too large.');
  if (status === 404) return new HttpProblem(status, NOTHING_HERE);
  if (error instanceof SyntaxError && status === 400) {
    return new HttpProblem(status, 'The request is not valid JSON.');
  }
  return status < 500 ? new HttpProblem(status, 'The request could not be read.') : null;
}

const OUTAGE = {
  status: 503,
  message: 'The server’s disk is full, or its database away. Try again in a moment.',
};
const FAILURE = { status: 500, message: 'The server failed to do that. Try again.' };

/** What to tell whoever asked. A fault of our own is logged. */
export function problemOf(error: unknown, log: Logger): HttpProblem {
  const problem = asProblem(error);
  if (problem) return problem;
  log.error({ err: error }, 'a request failed');
  const { status, message } = isOutage(error) ? OUTAGE : FAILURE;
  return new HttpProblem(status, message);
}

export const answerProblems =
  (log: Logger): ErrorRequestHandler =>
  (error: unknown, request, response, next) => {
    // Its body broke off: nobody is left to tell, and nothing went wrong here.
    if (request.destroyed && !request.complete) return;
    if (response.headersSent) {
      next(error);
      return;
    }
    const { status, message } = problemOf(error, log);
    response.status(status).json({ error: message } satisfies Problem);
  };
