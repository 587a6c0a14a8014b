import type { Reach } from '@dodeca/protocol';

const LOOPBACK = /^https?:\/\/((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?(\/|$)/;

export const isLoopback = (origin: string): boolean => LOOPBACK.test(origin);

/** Where links should lead. An address that has reached this page beats the server's guess. */
export function linkOrigin(page: string, { origin, stated }: Reach): string {
  return origin && (isLoopback(page) || stated) ? origin : page;
}

export function worksOnlyHere(page: string, reach: Reach): boolean {
  const opened = reach.switchable && reach.open && reach.origin !== null;
  return !opened && isLoopback(linkOrigin(page, reach));
}
