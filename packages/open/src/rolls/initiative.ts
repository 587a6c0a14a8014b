import type { Feature } from '@dodeca/adventuring';
import { bandOf, byName, type Creature, type Lens } from '@dodeca/engine';
import { type CreatureId, figure, type Line, strong, type Telling } from '@dodeca/protocol';
import { z } from 'zod';
import { NAMELESS } from '../monsters/looks.ts';
import { creaturesSchema } from '../sheets/harm.ts';
import { layoutOf, type Sheet } from '../sheets/sheet.ts';
import type { Open } from '../world.ts';
import { attempt, type Attempt, rowOf } from './rolling.ts';

const schema = z.strictObject({
  type: z.literal('roll-initiative'),
  creatures: creaturesSchema,
  /** Like monsters roll each for itself, instead of once for all. */
  apart: z.boolean().optional(),
});

export type InitiativeCommand = z.infer<typeof schema>;

interface InitiativeRolled {
  type: 'initiative-rolled';
  rolls: { attempt: Attempt; band: CreatureId[] }[];
}

function tellInitiative({ rolls }: InitiativeRolled, lens: Lens): Telling | null {
  const rows = rolls.flatMap(({ attempt: made, band }) => {
    const [row, others] = [rowOf(made, lens), band.filter((id) => lens.who(id)).length - 1];
    if (!row) return [];
    const name = row.who.name + (others > 0 ? ` and ${others} more` : '');
    return { ...row, who: { ...row.who, name } };
  });
  if (rows.length === 0) return null;
  const results = rows.flatMap(({ who, total }, index): Line => [
    index === 0 ? ': ' : ', ',
    strong(who.name),
    ` ${figure(total)}`,
  ]);
  return {
    line: ['Initiative', ...results],
    card: {
      title: 'Initiative',
      verdict: { word: 'Rolled', tone: 'plain' },
      rolls: rows,
      ruling: null,
      damage: null,
      outcome: [],
      spent: true,
    },
  };
}

/** Foes that were made up on the spot are all of one kind, so only their names tell which are alike. */
function likenessOf(creature: Creature<Sheet>): string | null {
  const band = bandOf(creature);
  return band !== null && creature.kind === NAMELESS.id
    ? band + creature.name.replace(/ \d+$/, '')
    : band;
}

/** The hidden come last, so that a band is rolled for by one that players know, and in an order that they could guess. */
function bandsAmong(creatures: Creature<Sheet>[], apart: boolean): Creature<Sheet>[][] {
  const bands = new Map<string, Creature<Sheet>[]>();
  for (const each of creatures.toSorted(
    (a, b) => Number(a.hidden) - Number(b.hidden) || byName(a, b),
  )) {
    const key = (apart ? null : likenessOf(each)) ?? each.id;
    bands.set(key, [...(bands.get(key) ?? []), each]);
  }
  return [...bands.values()];
}

export const initiativeFeature: Feature<Open, InitiativeCommand, InitiativeRolled> = {
  schemas: [schema],
  commands: {
    'roll-initiative': {
      access: ({ creatures }) => ({ runs: creatures }),
      decide(play, { creatures, apart = false }) {
        const rolls = bandsAmong(
          creatures.map((id) => play.creature(id)),
          apart,
        ).flatMap((band) =>
          band.slice(0, 1).map((first) => ({
            attempt: attempt(play, first, layoutOf(first.sheet, play.game.world).initiative),
            band: band.map(({ id }) => id),
          })),
        );
        play.record<InitiativeRolled>({ type: 'initiative-rolled', rolls });
        for (const { attempt: made, band } of rolls) play.setInitiative(band, made.total);
      },
    },
  },
  events: { 'initiative-rolled': { tell: tellInitiative } },
};
