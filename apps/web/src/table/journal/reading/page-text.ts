import type { LinkSite } from '../addresses.ts';

export interface PageTextProps {
  /** It is read once. */
  id: string;
  /** Another text than the saved one: a draft, or an earlier version. Its buttons do nothing. */
  instead?: { text: string; folder?: string };
  /** Its author sees it as its readers do. */
  forPlayers?: boolean;
  /** The pin that it is read by, where it has several. */
  note?: string;
  section?: string;
  jump?: { anchor?: string };
  follow?: LinkSite['follow'];
}

/** The pages that lie round an embedded one, and how many more the outermost has room for. */
export interface Nesting {
  within: string[];
  room: { left: number };
}

const MOST_EMBEDS = 40;

export const outermost = (page: string): Nesting => ({
  within: [`${page}#`],
  room: { left: MOST_EMBEDS },
});
