import { setTimeout as sleep } from 'node:timers/promises';
import { Taken } from '@dodeca/store';
import type { Request } from 'express';

/** A file that has come whole, in one request or in many. */
export interface Delivery {
  path: string;
  /** To work in. It goes with the file. */
  folder: string;
  /**
   * To name what is made of the file. An upload that is sent again has the same ticket, on any node
   * and after a restart, and so makes nothing twice.
   */
  ticket: { id: string; secret: string };
  report: (share: number) => void;
}

export type Processor<Result> = (delivery: Delivery) => Promise<Result>;

export type UploadRequest = Request<{ table: string }>;

/** One kind of upload: who may send it, and what becomes of it. */
export interface Intake<Result extends object = object> {
  /** Takes the file in one request. Its pieces go to `ROUTE/pieces`. */
  route: string;
  megabytes: number;
  tooBig: string;
  /** How many a node works on at a time. The others wait their turn. */
  atOnce: number;
  /** How one request is answered: with this status and the result, or with lines of `ImportNews`. */
  answer: 200 | 201 | 'news';
  /** Refuses a sender who has no right to it. It is asked at every request. */
  admit(request: UploadRequest): unknown;
  /** Refuses what can be refused before the first byte, and gives the work to do after the last. */
  begin(request: UploadRequest): Processor<Result> | Promise<Processor<Result>>;
}

const RETRY_MS = 500;

/** Waits while another node, or another upload of the same picture, stores the same thing. */
export async function whenFree<Result>(stage: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await stage();
    } catch (error) {
      if (!(error instanceof Taken)) throw error;
      await sleep(RETRY_MS);
    }
  }
}
