import { abilityIdeas, marksOf, readOptions, withMonsterOf } from '@dodeca/adventuring';
import type { Rehearser, Tactics } from '@dodeca/engine';
import { HOLD_BACK } from '../combat/flurry.ts';
import type { Sheet } from '../creatures/sheet.ts';
import type { XDiceEvent, XDiceFrame } from '../features.ts';
import { ownMonsterSchema } from '../monsters/own-monsters.ts';
import { OPTIONS } from '../settings/options.ts';
import { houseSpellsSchema } from '../spells/schema.ts';
import { NEW_WORLD, type World } from '../world.ts';
import { readEntrant } from './entrant.ts';
import { bestIdea, biteIdea } from './ideas.ts';
import { readInstruction } from './instruction.ts';

const tactics: Tactics<Sheet, World, XDiceFrame> = {
  assumptions: [
    'Heroes gang up on the weakest foe. Monsters pick at random, and spare the fallen.',
    'Spells, wands and abilities go where they pay, and heal only the fallen. No stunt, scroll or potion is used.',
  ],
  plan(situation, open) {
    const { sheet } = situation.actor;
    const marks = marksOf(situation);
    const own =
      sheet.kind === 'hero'
        ? bestIdea(situation, sheet, open, marks)
        : biteIdea(sheet, open, marks);
    return abilityIdeas(situation, open, marks).reduce(
      (top, each) => (each.worth > (top?.worth ?? 0) ? each : top),
      own,
    );
  },
  answer(situation, { frame, options, fallback }, order) {
    if (frame && frame.type !== 'flurry') return fallback;
    const wanted = order?.targets ?? marksOf(situation).map(({ id }) => id);
    const next = wanted.find((target) => options.some(({ id }) => id === target));
    return next ?? (order ? HOLD_BACK.id : fallback);
  },
};

export const rehearser: Rehearser<Sheet, XDiceEvent, World, XDiceFrame> = {
  tactics,
  world: (options, house) => ({
    ...NEW_WORLD,
    options: readOptions(OPTIONS, options),
    ...(house.value !== undefined && { edited: { spells: house.read(houseSpellsSchema) } }),
  }),
  withMonster: withMonsterOf(ownMonsterSchema),
  entrant: readEntrant,
  instruction: readInstruction,
};
