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
