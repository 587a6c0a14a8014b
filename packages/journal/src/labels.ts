import { isScalar, parseDocument, visit } from 'yaml';

/** Only these are parsed, since add-ons keep whole stat blocks beside them. */
const ENTRY = /^(?:alias|aliases|tags?) *:.*(?:\r?\n(?:[ \t]|- ).*)*/gim;
/** To YAML it would begin a comment. */
const TAG_SIGN = /(?<=[\s[,])#(?=\S)/g;

/** In characters. Brackets within brackets are slow to parse. */
const LONGEST = 4000;

/** The aliases and tags in a page's front matter. One that is no valid YAML gives what can be read of it. */
export function labelsIn(frontMatter: string): string[] {
  const entries = frontMatter.match(ENTRY)?.join('\n').slice(0, LONGEST).replace(TAG_SIGN, '');
  if (!entries) return [];
  const labels: string[] = [];
  visit(parseDocument(entries, { schema: 'failsafe', prettyErrors: false }), (role, node) => {
    if (role !== 'key' && isScalar(node) && node.value) labels.push(node.value as string);
  });
  return labels;
}
