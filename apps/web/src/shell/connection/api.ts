import { Api } from '@dodeca/client';
import { SERVER_ADDRESS } from '../../ui/base.ts';
import { waitFor } from '../../ui/presses.ts';

export const api = new Api(SERVER_ADDRESS, waitFor);

/** Whether the server turned a key or code down, as opposed to failing to answer. */
export const turnedDown = ({ status }: { status: number }): boolean =>
  status >= 400 && status < 500 && status !== 408 && status !== 429;
