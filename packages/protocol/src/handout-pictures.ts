const SCHEME = 'picture:';

/** What stands for an uploaded picture in a handout's Markdown. */
export const pictureAddress = (id: string): string => SCHEME + id;

/** Null for any other address: a handout never makes a browser fetch from elsewhere. */
export const pictureIn = (address: string): string | null =>
  /^picture:([a-z0-9]{1,64})$/.exec(address)?.[1] ?? null;
