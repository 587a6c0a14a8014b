import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { marked, type Token } from 'marked';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const INDEX = join(ROOT, 'docs/README.md');

const manual = readdirSync(dirname(INDEX), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join(dirname(INDEX), name));

function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    tokens.push(token);
  });
  return tokens;
}

/** As GitHub makes one of a heading. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const anchorsOf = (page: string) =>
  tokensOf(page).flatMap((token) => (token.type === 'heading' ? anchorOf(token.text) : []));

const linksOf = (page: string) =>
  tokensOf(page)
    .flatMap((token): string[] => ('href' in token ? [token.href] : []))
    .filter((href) => !URL.canParse(href))
    .map((href) => {
      const [path, anchor] = href.split('#');
      return { href, file: path ? resolve(dirname(page), path) : page, anchor };
    });

test('every link of the manual leads to a file, and to a heading that it has', () => {
  const broken = [join(ROOT, 'README.md'), join(ROOT, 'CHANGELOG.md'), ...manual].flatMap((page) =>
    linksOf(page)
      .filter(
        ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
      )
      .map(({ href }) => `${relative(ROOT, page)}: ${href}`),
  );
  expect(broken).toEqual([]);
});

test('the index lists every page', () => {
  const listed = [INDEX, ...linksOf(INDEX).map(({ file }) => file)];
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});
