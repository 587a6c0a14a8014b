export type Route =
  | { to: 'lobby' }
  | { to: 'host'; key: string }
  | { to: 'table'; table: string }
  | { to: 'join' | 'watch' | 'stream' | 'overlay' | 'seat'; table: string; code: string }
  /** A link that has lost its code on the way. */
  | { to: 'cut-short' }
  | { to: 'nowhere' };

const TABLE_PATH = /^\/(table|join|watch|stream|seat)\/([a-z0-9-]+)\/?$/;

/** A link to any server, cut into that server's address and the app's path there. */
export function splitLink({ origin, pathname }: URL): { address: string; pathname: string } {
  const [, base = '', path = ''] =
    /^(.*?)(\/host|\/(?:table|join|watch|stream|overlay|seat)\/[a-z0-9-]+\/?)?$/.exec(pathname) ??
    [];
  return { address: origin + base, pathname: path };
}

/** The inverse of `linkPaths`. */
export function routeAt({ pathname, hash }: Pick<URL, 'pathname' | 'hash'>): Route {
  if (pathname === '/') return { to: 'lobby' };
  // A link copied out of a sentence often brings the full stop along.
  const code = /^#([\w-]+)/.exec(hash)?.[1];
  if (pathname === '/host') return code ? { to: 'host', key: code } : { to: 'cut-short' };

  // However damaged its link is, an overlay puts no message on a broadcast.
  const [, overlaid] = /^\/overlay\/([^/]*)/.exec(pathname) ?? [];
  if (overlaid !== undefined) return { to: 'overlay', table: overlaid, code: code ?? '' };

  const [, to, table = ''] = TABLE_PATH.exec(pathname) ?? [];
  if (to === 'table') return { to, table };
  if (to !== 'join' && to !== 'watch' && to !== 'stream' && to !== 'seat') return { to: 'nowhere' };
  return code ? { to, table, code } : { to: 'cut-short' };
}
