import { pathIn, underBase } from '../../ui/base.ts';
import { type Route, routeAt } from './route.ts';

const routeOf = (address: Pick<URL, 'origin' | 'pathname' | 'hash'>): Route =>
  routeAt({ pathname: pathIn(address) ?? '', hash: address.hash });

class Router {
  route: Route = $state.raw(routeOf(location));
}

export const router = new Router();

/** Draws the present address afresh. */
export function reroute(): void {
  router.route = routeOf(location);
}

/** `replace` keeps the address that is left, and any code in it, away from the Back button. */
export function go(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, '', underBase(path));
  else history.pushState(null, '', underBase(path));
  reroute();
  scrollTo(0, 0);
}

/** Follows a plain click on one of our own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target) return;
  if (routeOf(link).to === 'nowhere') return;
  event.preventDefault();
  go(`${pathIn(link) ?? ''}${link.hash}`);
}
