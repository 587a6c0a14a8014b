import type { IncomingMessage } from 'node:http';
import type { Express, Request } from 'express';

/** A request that express has not seen, such as a socket's, read as express would read it behind the same proxies. */
export const asRequest = (
  app: Express,
  message: IncomingMessage,
): Pick<Request, 'ip' | 'host' | 'headers'> =>
  Object.create(app.request, {
    headers: { value: message.headers },
    socket: { value: message.socket },
  }) as Request;

/** One household or phone has a whole /64 of IPv6 addresses. */
export function addressOf({ ip = '' }: Pick<Request, 'ip'>): string {
  if (!ip.includes(':') || ip.includes('.')) return ip.replace(/^::ffff:/, '');
  const [head = [], tail = []] = ip.split('::').map((part) => part.split(':').filter(Boolean));
  return [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail]
    .slice(0, 4)
    .join(':');
}

export const FOREIGN =
  'That came from a page of another site. If this is Dodeca behind a proxy, start it with --public-url.';

/** Only browsers name an origin, and they do not let a page lie about it. */
export function isFromOurPage(
  { headers, host }: Pick<Request, 'host' | 'headers'>,
  publicUrl?: string,
): boolean {
  const { origin } = headers;
  if (origin === undefined || origin === publicUrl || headers['sec-fetch-site'] === 'same-origin')
    return true;
  return URL.canParse(origin) && new URL(origin).host === host;
}
