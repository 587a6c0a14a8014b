// A roll from a sheet or the chat, and what a correction adds to one.
import { barIfBenched, type Feature, onSheet } from '@dodeca/adventuring';
import { amend, itsPlayer, type Lens, refuse, type RuleSet } from '@dodeca/engine';
import {
  type CreatureId,
  figure,
  idSchema,
  isMember,
  LIMITS,
  type Modifier,
  strong,
  type Telling,
  textSchema,
} from '@dodeca/protocol';
import { z } from 'zod';
import { referencesIn } from '../formulas/references.ts';
import { OPEN_LIMITS } from '../limits.ts';
import type { Sheet } from '../sheets/sheet.ts';
import type { Open, World } from '../world.ts';
import { attempt, type Attempt, filled, isOpenTo, rowOf } from './rolling.ts';

const schema = z.strictObject({
  type: z.literal('roll'),
  creature: idSchema,
  formula: textSchema(LIMITS.chatLength),
  /** Of the button or the row that was pressed. */
  name: textSchema(OPEN_LIMITS.rowLength).optional(),
  /** For the GM alone. */
  secret: z.boolean().optional(),
});

export type RollCommand = z.infer<typeof schema>;

type RollEvent =
  | { type: 'rolled'; name: string; attempt: Attempt; secret: boolean }
  | { type: 'missed-set'; creature: CreatureId; id: string; modifier: Modifier | null };

/** A row of a monster's list may go on from its name to its numbers, as in "Bite. +4 to hit". */
const openingOf = (name: string): string => name.replace(/\s*(?:[.:;,(]|\s[+−-]?\d).*/s, '');

function tellRoll(
  { name, attempt: made, secret }: RollEvent & { type: 'rolled' },
  lens: Lens,
): Telling | null {
  const row = secret && !lens.gm ? null : rowOf(made, lens);
  if (!row) return null;
  const reading = isOpenTo(made, lens) ? made.reading : '';
  const title = (lens.reads(made.creature) ? name : openingOf(name)) || reading;
  return {
    line: [
      strong(row.who.name),
      ` rolls${title && ` ${title}`}${secret ? ' in secret' : ''}: `,
      strong(figure(row.total)),
    ],
    ownWords: true,
    card: {
      title: title || 'A roll',
      verdict: { word: secret ? 'In secret' : 'Rolled', tone: 'plain' },
      rolls: [row],
      ruling: null,
      damage: null,
      outcome: [],
    },
  };
}

export const rollFeature: Feature<Open, RollCommand, RollEvent> = {
  schemas: [schema],
  commands: {
    roll: {
      ...itsPlayer((play, { creature, formula, name, secret = false }) => {
        if (secret && !play.byGm)
          refuse('Only the GM rolls in secret. Type /gmroll in the chat.', 'forbidden');
        barIfBenched(play, creature);
        const made = attempt(play, play.creature(creature), formula);
        play.record<RollEvent>({
          type: 'rolled',
          name: name ?? made.comment,
          attempt: made,
          secret,
        });
      }),
      leeway: () => 'any-pause',
    },
  },
  events: {
    rolled: { tell: tellRoll },
    'missed-set': {
      evolve: onSheet(({ missed }, { id, modifier }) => amend(missed, { [id]: modifier })),
    },
  },
};

type Members = Required<RuleSet<Sheet, unknown, unknown, unknown, World>>;

export const fields: Members['fields'] = {
  isIn: (formula) => referencesIn(formula).length > 0,
  // A monster's fields go unnamed, since players may be listening.
  fill: (creature, ...rest) => filled(creature, ...rest)[isMember(creature) ? 'labelled' : 'text'],
  rollCommand: (creature, formula): RollCommand => ({ type: 'roll', creature, formula }),
};

export const missed: Members['missed'] = {
  occasions: { check: 'The roll' },
  impose: (play, id, { creature, name, amount }) =>
    play.record<RollEvent>({ type: 'missed-set', creature, id, modifier: { name, amount } }),
  lift: (play, id, creature) =>
    play.record<RollEvent>({ type: 'missed-set', creature, id, modifier: null }),
};
