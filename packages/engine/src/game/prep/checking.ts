import { describeIssue, textSchema, LIMITS, type TriggerEffect } from '@dodeca/protocol';
import { z } from 'zod';
import { projectRecord } from '../../kernel/records.ts';
import { refuse, unlessRefused } from '../../kernel/refusal.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import { commandFor } from '../triggers/asking.ts';
import type { PackedScene, PrepEntry } from './format.ts';
import { pageSchema, sceneSchema } from './schemas.ts';

/** All that is read of a thing for other rules. */
const namedSchema = z.object({ name: textSchema(LIMITS.titleLength) });

const PLACE_LENGTH = 120;

function refuseAt(path: PropertyKey[], why: string): never {
  const reason = why.replace(/^The message /, 'It ');
  const place = path.map(String).join('.').slice(0, PLACE_LENGTH);
  return refuse(place ? `${reason} See ${place}.` : reason, 'malformed');
}

function parsed<Data>(schema: z.ZodType<Data>, given: unknown, ...path: string[]): Data {
  const { data, error } = schema.safeParse(given);
  return error ? refuseAt([...path, ...(error.issues[0]?.path ?? [])], describeIssue(error)) : data;
}

/** Why these rules cannot do what a trigger asks of them, or null. */
export function barToEffect(rules: RuleSet, effect: TriggerEffect): string | null {
  if (effect.kind !== 'roll' && effect.kind !== 'trap') return null;
  return unlessRefused(() => void commandFor(rules, ['anyone'], effect))?.reason ?? null;
}

function checkedScene(rules: RuleSet, fits: boolean, given: unknown): PackedScene {
  const scene = parsed(sceneSchema, given);
  if (!fits) return scene;
  for (const [id, { effects }] of Object.entries(scene.triggers)) {
    const [bar] = effects.flatMap((effect) => barToEffect(rules, effect) ?? []);
    if (bar) refuseAt(['triggers', id], bar);
  }
  const schema = rules.prep?.numbers.schema.optional() ?? z.undefined();
  const creatures = projectRecord(scene.creatures, (creature, id) => ({
    ...creature,
    numbers: parsed(schema, creature.numbers, 'creatures', id, 'numbers'),
  }));
  return { ...scene, creatures };
}

/** An entry as a file has it. `fits` says whether it was made for these rules. */
export function checkedEntry(
  { rules, fits }: { rules: RuleSet; fits: boolean },
  { kind, id, data: given }: Omit<PrepEntry, 'data'> & { data: unknown },
): { ok: true; entry: PrepEntry } | { ok: false; reason: string } {
  function checked(): PrepEntry['data'] {
    if (kind === 'scene') return checkedScene(rules, fits, given);
    if (kind === 'page') return parsed(pageSchema, given);
    if (!fits) return parsed(namedSchema, given);
    const known = rules.prep?.kinds[kind] ?? refuse(`${rules.name} has no such kind of thing.`);
    return parsed(known.schema, given);
  }
  return unlessRefused(() => ({ ok: true, entry: { kind, id, data: checked() } }));
}
