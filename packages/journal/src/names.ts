// What pages are called in links and in files.

export interface Filed {
  title: string;
  /** Names joined by slashes, or empty. */
  folder: string;
}

/** A title as a link can say it. A `%%` would turn the secrets that follow it inside out. */
export const linkNameOf = (title: string): string => title.replace(/[[\]|#/\\]|(?<=%)%/g, '-');

/** Names with the same key are the same name. A Mac spells accents in two parts. */
export const keyOf = (name: string): string =>
  linkNameOf(name).trim().normalize('NFC').toLowerCase();

/** Of a heading, or of a `^name`. Obsidian leaves a heading's signs out of the links to it. */
export function placeKey(place: string): string {
  if (place.startsWith('^')) return keyOf(place);
  const words = place.replace(/[!"#$%&()*+,./:;<=>?@[\\\]^_`{|}~\s]+/g, ' ');
  return keyOf(words) || keyOf(place);
}

/** As much of a first line as a pin or a list has room for. */
const TITLE_LENGTH = 80;

/** What a text is called if it came with no title: its heading, or how it begins. */
export function titleIn(text: string): string {
  const [title = ''] = text.replace(/^# +(?=.)/, '').split('\n', 1);
  return title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH - 1)}…` : title.trim();
}

export const stepsOf = (path: string): string[] => path.split('/').filter(Boolean);

export const pathOf = ({ title, folder }: Filed): string =>
  [...stepsOf(folder), linkNameOf(title)].join('/');

/** A file's path, as the folder and the name that it has. */
export function filedAt(path: string): Filed {
  const steps = stepsOf(path);
  return { title: steps.pop() ?? '', folder: steps.join('/') };
}

export const isWithin = (folder: string, outer: string): boolean =>
  outer === '' || folder === outer || folder.startsWith(`${outer}/`);

export const withoutEnding = (path: string): string => path.replace(/\.md$/i, '');

/** The key of the page that a link's target names, in whichever folder. */
export const nameIn = (target: string): string => keyOf(withoutEnding(filedAt(target).title));

/** Where a link finds someone else's page when one of its writer's own has the same name. */
export const underAuthor = ({ title, author }: { title: string; author: string }): Filed => ({
  title,
  folder: author,
});
