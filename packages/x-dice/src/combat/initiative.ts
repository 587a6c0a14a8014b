import type { Dice } from '@dodeca/dice';
import {
  type Camp,
  fightsForParty,
  type Phase,
  type PhaseId,
  type Portrait,
  type RollRow,
  strong,
  type Telling,
} from '@dodeca/protocol';

/** A d6 for each side. */
type Faces = Record<Camp, number>;

export interface InitiativeRolled {
  type: 'initiative-rolled';
  tied: Faces[];
  deciding: Faces;
  first: Camp;
}

const SIDES: Record<Camp, Portrait> = {
  party: { name: 'Heroes', art: 'barbute', side: 'party', color: 6 },
  foes: { name: 'Foes', art: 'crossed-bones', side: 'foes', color: 0 },
};

export function rollInitiative(dice: Dice): InitiativeRolled {
  const tied: Faces[] = [];
  for (;;) {
    const faces = { party: dice(6), foes: dice(6) };
    if (faces.party !== faces.foes) {
      const first = faces.party > faces.foes ? 'party' : 'foes';
      return { type: 'initiative-rolled', tied, deciding: faces, first };
    }
    tied.push(faces);
  }
}

/** An encounter file may have more than two sides. The further ones act with the foes. */
export const phaseOf = (creature: Pick<Portrait, 'side'>): PhaseId =>
  fightsForParty(creature) ? 'party' : 'foes';

/** A side's phase has the side for its id, so a plan stays good whichever goes first. */
export const phasesLedBy = (first: Camp): Phase[] => [
  { id: 'start', mark: '', name: 'Start' },
  { id: first, mark: '1st', name: SIDES[first].name },
  ...(['party', 'foes'] as const)
    .filter((side) => side !== first)
    .map((side) => ({ id: side, mark: '2nd', name: SIDES[side].name })),
  { id: 'end', mark: '', name: 'End' },
];

export function tellInitiative({ tied, deciding, first }: InitiativeRolled): Telling {
  const row = (side: Camp): RollRow => ({
    who: SIDES[side],
    basis: 'One d6 a side',
    dice: [...tied, deciding].map((faces, index) => ({
      sides: 6,
      face: faces[side],
      kept: index === tied.length,
    })),
    modifiers: [],
    total: deciding[side],
    won: side === first,
  });
  const { name } = SIDES[first];
  return {
    line: [strong(name), ' win the initiative'],
    card: {
      title: 'Initiative',
      verdict: { word: `${name} first`, tone: 'plain' },
      rolls: [row('party'), row('foes')],
      ruling: tied.length > 0 ? 'Tie: both sides roll again' : null,
      damage: null,
      outcome: [],
    },
  };
}
