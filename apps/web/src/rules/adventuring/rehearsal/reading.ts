// What a rehearsal's counts come to, in figures and in words.
import type { RehearsalReport } from '@dodeca/protocol';

const Z = 1.96;

/** Wilson's 95% interval for a share, which stays honest at none and at all. */
export function marginOf(count: number, runs: number): { low: number; high: number } {
  const share = count / runs;
  const pull = Z ** 2 / runs;
  const middle = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { low: Math.max(0, middle - half), high: Math.min(1, middle + half) };
}

/** Rounding never makes a certainty of what is not one. */
export function percent(share: number): string {
  const whole = Math.round(100 * share);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

export interface Verdict {
  title: string;
  text: string;
  tone: 'good' | 'warn' | 'foe';
}

export function verdictOf({ runs, wins, cleanWins }: RehearsalReport): Verdict {
  const won = wins.party / runs;
  const clean = `It wins with every hero up in ${percent(cleanWins / runs)} of fights.`;
  const say = (tone: Verdict['tone'], title: string, text: string): Verdict => ({
    tone,
    title,
    text,
  });
  if (wins.party + wins.foes < runs / 2) {
    return say('warn', 'A stalemate', 'Most fights never end: neither side can finish the other.');
  }
  if (won < 0.1) return say('foe', 'Hopeless', 'The party needs a way out, or a very good trick.');
  if (won < 0.4) return say('foe', 'Deadly', 'The party will most likely lose a straight fight.');
  if (won < 0.65) return say('warn', 'A toss-up', 'This could go either way.');
  if (won < 0.9) return say('warn', 'A hard fight', `The party can lose this. ${clean}`);
  if (cleanWins / runs < 0.85) return say('good', 'A fair fight', `The party should win. ${clean}`);
  return say('good', 'An easy fight', `The party has little to fear. ${clean}`);
}

/** The round by which this share of the fights is over. */
export function roundAt(lengths: number[], share: number): number {
  let left = share * lengths.reduce((sum, count) => sum + count, 0);
  return lengths.findIndex((count) => (left -= count) <= 0) + 1;
}

const MOST_BARS = 12;

export interface Bar {
  label: string;
  count: number;
}

/** At most a dozen bars. A thin tail shares the last, so that it cannot flatten the rest. */
export function barsOf(lengths: number[]): Bar[] {
  const last = Math.max(6, roundAt(lengths, 0.97));
  const width = Math.ceil(last / MOST_BARS);
  const bars = Math.ceil(last / width);
  return Array.from({ length: bars }, (_, index) => {
    const [from, to] = [index * width, (index + 1) * width];
    const open = index === bars - 1 && lengths.length > to;
    return {
      label: open ? `${from + 1}+` : width === 1 ? `${to}` : `${from + 1}–${to}`,
      count: lengths.slice(from, open ? undefined : to).reduce((sum, count) => sum + count, 0),
    };
  });
}
