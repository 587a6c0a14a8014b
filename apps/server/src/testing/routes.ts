import { apiRoutes } from '../http/api.ts';
import { Host } from './host.ts';

interface Layer {
  route?: { path: string; methods: Record<string, boolean> };
  handle: { stack?: Layer[] };
}

const within = (stack: Layer[] = []): { method: string; path: string }[] =>
  stack.flatMap(({ route, handle }) =>
    route
      ? Object.keys(route.methods).map((method) => ({
          method: method.toUpperCase(),
          path: route.path,
        }))
      : within(handle.stack),
  );

/** Every route under `/api`, as express has them. */
export const routesOf = ({ store }: Host) => within(apiRoutes({ store } as never).stack as never);
