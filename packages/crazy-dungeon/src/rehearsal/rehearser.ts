import type { Rehearser } from '@dodeca/engine';
import { z } from 'zod';
import type { Sheet } from '../creatures/sheet.ts';
import type { DungeonEvent } from '../events.ts';
import { either } from '../monsters/vocabulary.ts';
import type { DungeonFrame } from '../play.ts';
import { OPTION_IDS, USUAL_OPTIONS } from '../settings/options.ts';
import { NEW_WORLD, type World } from '../world.ts';
import { readEntrant } from './entrant.ts';
import { readInstruction } from './instruction.ts';
import { tactics } from './tactics.ts';

const optionsSchema = z
  .record(z.string(), z.boolean('must be true or false'), 'must be an object')
  .default({});

export const rehearser: Rehearser<Sheet, DungeonEvent, World, DungeonFrame> = {
  tactics,
  world(field) {
    const options = field.read(optionsSchema);
    const stray = Object.keys(options).find((id) => !Object.hasOwn(USUAL_OPTIONS, id));
    if (stray !== undefined) field.at(stray).refuse(`is not one of ${either(OPTION_IDS)}`);
    return { ...NEW_WORLD, options: { ...USUAL_OPTIONS, ...options } };
  },
  entrant: readEntrant,
  instruction: readInstruction,
};
