// Where the app is served, which may be under a path. Elsewhere a path such as `/table/ID` is the
// app's own, and comes through here on its way to or from the browser.

/** Scripts are one folder down, in `assets`. Unit tests have no page. */
const base = new URL('..', typeof document === 'undefined' ? 'http://localhost' : import.meta.url);

/** Such as `/vtt`. Empty at the root. */
export const BASE_PATH = base.pathname.replace(/\/$/, '');

/** The server's address as this page reaches it, with no slash at the end. */
export const SERVER_ADDRESS = base.origin + BASE_PATH;

/** One of the app's paths, for an `href`, a `src` or the address bar. */
export const underBase = (path: string): string => BASE_PATH + path;

/** The app's path that an address leads to. Null if it leads out of the app. */
export const pathIn = ({ origin, pathname }: Pick<URL, 'origin' | 'pathname'>): string | null =>
  (origin + pathname).startsWith(`${SERVER_ADDRESS}/`) ? pathname.slice(BASE_PATH.length) : null;

/** The page came through a tunnel that gets a new address at each start. */
export const ADDRESS_ENDS = base.hostname.endsWith('.trycloudflare.com');
