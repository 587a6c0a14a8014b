import { icons } from '@iconify-json/game-icons';
import type { Plugin } from 'vite';
import { artNames } from './art-names.ts';

const PAPER = '#f5ecd9';

/** A canvas needs the explicit size and colour; a CSS mask ignores both. */
function picture(name: string, file: string): string {
  const body = icons.icons[name]?.body;
  if (!body) throw new Error(`${file} asks for the art "${name}", which game-icons does not have.`);
  const frame = 'xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512"';
  return `<svg ${frame}>${body.replaceAll('currentColor', PAPER)}</svg>`;
}

/** Provides `/art/NAME.svg` for the few game-icons that the source names. */
export function art(repository: string): Plugin {
  return {
    name: 'dodeca:art',

    configureServer(server): void {
      let names = new Map<string, string>();
      server.middlewares.use('/art', (request, response) => {
        const name = /^\/(.+)\.svg$/.exec(request.url ?? '')?.[1] ?? '';
        if (!names.has(name)) names = artNames(repository);
        const file = names.get(name);
        // A picture that the build would leave out is missing here too.
        if (!file) {
          response.writeHead(404).end();
          return;
        }
        const svg = picture(name, file);
        response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(svg);
      });
    },

    generateBundle(): void {
      for (const [name, file] of artNames(repository)) {
        this.emitFile({ type: 'asset', fileName: `art/${name}.svg`, source: picture(name, file) });
      }
    },
  };
}
