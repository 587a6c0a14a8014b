// A hero as it is kept in a file.
import { demandOf, nameSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { barToHeroFile, HERO_FILE_BYTES } from './hero-text.ts';
import { colorSchema, FACES, type Looks } from './looks.ts';

/** How one game keeps its heroes. */
export interface HeroFormat<Hero> {
  format: string;
  version: number;
  /** "a Crazy Dungeon" */
  game: string;
  schema: z.ZodType<Hero>;
  /** For a file whose portrait this Dodeca lacks, which is no reason to turn a hero away. */
  artFor(hero: Hero): string;
}

export type HeroReading<Hero> =
  { ok: true; looks: Looks; hero: Hero; byPlayer?: true } | { ok: false; reason: string };

export const loadHeroSchema = z.strictObject({
  type: z.literal('load-hero'),
  file: z.string('must be text').max(HERO_FILE_BYTES, 'is too big to be a hero’s'),
});

const QUOTED_LENGTH = 40;

const refused = (reason: string): HeroReading<never> => ({ ok: false, reason });

function faultIn(issue: z.core.$ZodIssue): string {
  const at = (...keys: PropertyKey[]): string =>
    `“${z.core.toDotPath([...issue.path, ...keys]).slice(0, 2 * QUOTED_LENGTH)}”`;
  if (issue.code === 'unrecognized_keys') return `${at(issue.keys[0] ?? '')} is unknown`;
  if (issue.code === 'invalid_key') return `${at()} is unknown`;
  if (issue.code !== 'custom' && issue.input === undefined) return `${at()} is missing`;
  if (typeof issue.input === 'string' && /^-?[\d.]+$/.test(issue.input))
    return `${at()} is a number in quotes`;
  return `${at()} ${demandOf(issue)}`;
}

/** `flaw` says where a text stops being JSON, as far as the parser tells. */
function parsed(text: string): { json?: unknown; flaw?: string } {
  try {
    return { json: JSON.parse(text) };
  } catch (error) {
    if (text.startsWith('{') && !text.endsWith('}')) return { flaw: 'it is cut short' };
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const line = position && text.slice(0, Number(position)).split('\n').length;
    return { flaw: `it is not valid JSON${line ? ` at line ${line}` : ''}` };
  }
}

/** Reads the text of a hero's file, or says what is wrong with it. */
export function readHeroFile<Hero>(kept: HeroFormat<Hero>, raw: string): HeroReading<Hero> {
  const tooBig = barToHeroFile(raw.length);
  if (tooBig) return refused(tooBig);
  // Trimming takes off a byte order mark too.
  const text = raw.trim();
  if (text === '') return refused('That file is empty.');
  const { json, flaw } = parsed(text);
  if (flaw && text.includes(kept.format)) {
    return refused(`That hero’s file is damaged: ${flaw}.`);
  }
  const envelope = z.object({ format: z.literal(kept.format), version: z.unknown().optional() });
  const header = envelope.safeParse(json);
  if (!header.success) {
    return refused(
      `That is not ${kept.game} hero’s file. “Save to a file” on a hero’s sheet makes one.`,
    );
  }
  const { version } = header.data;
  if (typeof version === 'number' && version > kept.version) {
    return refused(
      `That file is of version ${version}, from a newer Dodeca. This one reads version ${kept.version}, so the host needs to update.`,
    );
  }
  const contents = z.strictObject({
    ...envelope.shape,
    version: z.literal(kept.version, `must be ${kept.version}`),
    name: nameSchema,
    art: z.string('must be text'),
    color: colorSchema,
    savedBy: z.literal('player', 'must be "player", or left out').optional(),
    hero: kept.schema,
  });
  const file = contents.safeParse(json, { reportInput: true });
  if (!file.success) {
    return refused(
      `That hero’s file is damaged: ${file.error.issues.slice(0, 3).map(faultIn).join('; ')}.`,
    );
  }
  const { name, color, savedBy, hero } = file.data;
  const art = FACES.some((face) => face.art === file.data.art) ? file.data.art : kept.artFor(hero);
  return { ok: true, looks: { name, art, color }, hero, ...(savedBy && { byPlayer: true }) };
}
