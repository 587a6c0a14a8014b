// Reads the text of a hero's file, or says what is wrong with it.
import { nameSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { FACES, type Looks, RACE_LOOKS } from './looks.ts';
import { barToSize, HERO_FILE, type SavedHero } from './saving.ts';
import { colorSchema, savedHeroSchema } from './schemas.ts';

export type Reading = { ok: true; looks: Looks; hero: SavedHero } | { ok: false; reason: string };

const QUOTED_LENGTH = 40;

const envelope = z.object({ format: z.literal(HERO_FILE.format), version: z.unknown().optional() });

const contents = z.strictObject({
  ...envelope.shape,
  version: z.literal(HERO_FILE.version, `must be ${HERO_FILE.version}`),
  name: nameSchema,
  art: z.string('must be text'),
  color: colorSchema,
  hero: savedHeroSchema,
});

const refused = (reason: string): Reading => ({ ok: false, reason });

function damageIn({ path, ...issue }: z.core.$ZodIssue): string {
  const at = (...keys: PropertyKey[]): string =>
    `“${z.core.toDotPath([...path, ...keys]).slice(0, 2 * QUOTED_LENGTH)}”`;
  if (issue.code === 'unrecognized_keys') return `${at(issue.keys[0] ?? '')} is unknown`;
  if (issue.code === 'invalid_key') return `${at()} is unknown`;
  if (issue.code !== 'custom' && issue.input === undefined) return `${at()} is missing`;
  if (typeof issue.input === 'string' && /^-?[\d.]+$/.test(issue.input))
    return `${at()} is a number in quotes`;
  return `${at()} ${/^[a-z]/.test(issue.message) ? issue.message : 'is of the wrong kind'}`;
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

export function readHeroFile(raw: string): Reading {
  const tooBig = barToSize(raw.length);
  if (tooBig) return refused(tooBig);
  // Trimming takes off a byte order mark too.
  const text = raw.trim();
  if (text === '') return refused('That file is empty.');
  const { json, flaw } = parsed(text);
  if (flaw && text.includes(HERO_FILE.format)) {
    return refused(`That hero’s file is damaged: ${flaw}.`);
  }
  const header = envelope.safeParse(json);
  if (!header.success) {
    return refused(
      'That is not a Crazy Dungeon hero’s file. “Save to a file” on a hero’s sheet makes one.',
    );
  }
  const { version } = header.data;
  if (typeof version === 'number' && version > HERO_FILE.version) {
    return refused(
      `That file is of version ${version}, from a newer Dodeca. This one reads version ${HERO_FILE.version}, so the host needs to update.`,
    );
  }
  const file = contents.safeParse(json, { reportInput: true });
  if (!file.success) {
    return refused(
      `That hero’s file is damaged: ${file.error.issues.slice(0, 3).map(damageIn).join('; ')}.`,
    );
  }
  const { name, color, hero } = file.data;
  // A portrait that this Dodeca lacks is no reason to turn a hero away.
  const { art } = FACES.find((face) => face.art === file.data.art) ?? RACE_LOOKS[hero.race];
  return { ok: true, looks: { name, art, color }, hero };
}
