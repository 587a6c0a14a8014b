import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import compression from 'compression';
import express, { type RequestHandler, Router } from 'express';
import { NOTHING_HERE, reject } from './problems.ts';

/**
 * In the page itself, so that no frame of a broadcast is covered while the scripts load. A browser
 * may paint a ground of its own under a dark scheme.
 */
const TRANSPARENT =
  '<style>html,body{background:none!important;color-scheme:light!important}</style>';

/** The web app. Its one page is sent at any depth, so the files that it names get their full paths. */
export function pageRoutes(webRoot: string, basePath: string): Router {
  const pageWith =
    (style: string): RequestHandler =>
    async (_request, response) => {
      const page = await readFile(join(webRoot, 'index.html'), 'utf8').catch(() =>
        reject(404, NOTHING_HERE),
      );
      response
        .set('cache-control', 'no-cache')
        .send(page.replaceAll('="./', `="${basePath}/`).replace('<head>', `<head>${style}`));
    };
  const sendPage = pageWith('');

  return (
    Router()
      .use(['/assets', '/art'], compression())
      .use('/assets', express.static(join(webRoot, 'assets'), { immutable: true, maxAge: '1y' }))
      .use('/art', express.static(join(webRoot, 'art'), { maxAge: '1d' }))
      .get('/index.html', sendPage)
      .get('/overlay/{*table}', pageWith(TRANSPARENT))
      // This also sends the bare path on to the one with a slash.
      .use(express.static(webRoot, { index: false }))
      .use(['/api', '/assets', '/art'], () => reject(404, NOTHING_HERE))
      // Every other page is drawn in the browser, which also says when there is no such page.
      .get('/{*page}', sendPage)
  );
}
