import type { Answer, Refused } from '@dodeca/protocol';

export const OK: Answer = { ok: true };

export const refused = (code: Refused['code'], reason: string): Refused => ({
  ok: false,
  code,
  reason,
});

export const unavailable = (reason: string): Refused => refused('unavailable', reason);
export const forbidden = (reason: string): Refused => refused('forbidden', reason);

export const FAULT = unavailable('That went wrong on the server, so nothing changed.');
