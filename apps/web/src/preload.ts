// The build puts this before every `import()`. Chrome remembers an import that failed until the page
// is reloaded, so none is begun before all its files are in the browser's cache.
import { untilAnswered } from './shell/connection/patience.ts';

const files = new Map<string, Promise<unknown>>();

async function download(url: string): Promise<{ ok: boolean; status: number }> {
  try {
    const response = await fetch(url);
    await response.blob();
    return response;
  } catch {
    return { ok: false, status: 0 };
  }
}

const addStyles = (href: string): Promise<unknown> =>
  new Promise((onload, reject) => {
    const link = document.createElement('link');
    const onerror = (): void => {
      link.remove();
      reject(new Error(`${href} could not be fetched.`));
    };
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
  });

async function prepare(url: string): Promise<unknown> {
  const inPage = document.querySelectorAll<HTMLLinkElement | HTMLScriptElement>('link, script');
  if ([...inPage].some((tag) => ('src' in tag ? tag.src : tag.href) === url)) return;
  const cache = (): Promise<unknown> => untilAnswered(() => download(url));
  if (!url.endsWith('.css')) return cache();
  // A style sheet can be tried again, so it needs no request ahead of it.
  return addStyles(url).catch(() => cache().then(() => addStyles(url)));
}

/** @public Only the code that Vite generates calls it. */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  needs: string[] = [],
  importer?: string,
): Promise<Module> {
  await Promise.all(
    needs.map((file) => {
      const url = new URL(file, importer).href;
      const ready = files.get(url) ?? prepare(url);
      files.set(url, ready);
      ready.catch(() => files.delete(url));
      return ready;
    }),
  );
  return load();
}
