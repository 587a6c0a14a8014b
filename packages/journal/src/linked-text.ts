import { type Link, linksIn } from './links.ts';

/** What a link leads to. */
export type Lead = Pick<Link, 'kind' | 'name' | 'target'>;

/** A text that remembers where its links lead, once it has been asked. */
export class LinkedText {
  readonly text: string;
  /** As JSON, since thousands of objects would take many times the text's memory. */
  #leads: string | undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** Each once, and no buttons. With `names`, a page's or a picture's only if it has one of them. */
  leads(names?: ReadonlySet<string>): Lead[] {
    const packed = (this.#leads ??= this.#packed());
    const [only] = names?.size === 1 ? names : [];
    const isIn = (name: string | null): boolean => packed.includes(`[${JSON.stringify(name)},`);
    if (only !== undefined && !isIn(only) && !isIn(null)) return [];
    return (JSON.parse(packed) as [string | null, string][])
      .filter(([name]) => name === null || (names?.has(name) ?? true))
      .map(([name, target]) => ({
        kind: name === null ? 'address' : 'file',
        name: name ?? '',
        target,
      }));
  }

  #packed(): string {
    const [files, addresses] = [new Map<string, string>(), new Map<string, null>()];
    for (const { kind, name, target } of linksIn(this.text)) {
      if (kind === 'file') files.set(target, name);
      else if (kind === 'address') addresses.set(target, null);
    }
    return JSON.stringify([...files, ...addresses].map(([target, name]) => [name, target]));
  }
}
